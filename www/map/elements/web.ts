// Draws webbed tiles.

import type { CloudView } from "../../core/api.ts";
import type { Brush } from "../drawing/brush.ts";
import { stroke, TAU } from "../drawing/shapes.ts";
import { scatterShapes } from "./patch.ts";

const SPOKES = 8;

export function drawWeb({ ctx }: Brush, patch: CloudView[]): void {
  const silk = scatterShapes(patch, 86, 1, (path, x, y, random) => {
    const hub = { x: x + random(-0.1, 0.1), y: y + random(-0.1, 0.1) };
    // The spokes end on the tile's corners and sides, where a neighbour's meet them.
    const along = (spoke: number, share: number): [number, number] => {
      const angle = (spoke * TAU) / SPOKES;
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const reach = 0.5 / Math.max(Math.abs(across), Math.abs(down));
      return [
        hub.x + (x + across * reach - hub.x) * share,
        hub.y + (y + down * reach - hub.y) * share,
      ];
    };
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      path.moveTo(hub.x, hub.y);
      path.lineTo(...along(spoke, 1));
      for (const share of [0.28, 0.54, 0.8]) {
        path.moveTo(...along(spoke, share));
        path.quadraticCurveTo(...along(spoke + 0.5, share * 0.76), ...along(spoke + 1, share));
      }
    }
  });
  stroke(ctx, silk, "#0b0a1070", 0.05, 0.025);
  stroke(ctx, silk, "#f4f2eadd", 0.022);
}
