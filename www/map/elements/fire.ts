// Draws burning tiles.

import type { CloudView } from "../../core/api.ts";
import type { Brush } from "../drawing/brush.ts";
import { randomAt } from "../drawing/noise.ts";
import { fill, glow, oval, stroke } from "../drawing/shapes.ts";
import { puddle, scatterShapes } from "./patch.ts";

/** The layers of a flame from the outside in, each with its share of the flame's height. */
const HEATS: [colour: string, share: number][] = [
  ["#e8401c", 1],
  ["#ff9a26", 0.74],
  ["#ffeb9a", 0.42],
];
/** Where a tile's tongues stand, back to front, and how tall they are. */
const TONGUES = [
  [0.52, 0.58, 0.74],
  [0.24, 0.84, 0.54],
  [0.74, 0.9, 0.48],
] as const;

export function drawFire({ ctx }: Brush, patch: CloudView[]): void {
  fill(ctx, puddle(patch, 0, 1.2), "#2a0a04a0");
  // The light of many tiles adds up, and must not bleach the ground.
  const brightness = 0.42 / Math.min(patch.length, 9) ** 0.55;
  for (const { x, y } of patch) glow(ctx, x + 0.5, y + 0.5, 2.3, "#ff7a24", brightness);
  for (const { x, y, turns } of patch.toSorted((a, b) => a.y - b.y)) {
    const random = randomAt(x, y, 71 + turns);
    for (const [across, down, tall] of TONGUES) {
      const [left, foot] = [x + across + random(-0.09, 0.09), y + down + random(-0.07, 0.05)];
      const [height, lean] = [tall * random(0.85, 1.2) * (turns > 1 ? 1 : 0.7), random(-0.3, 0.3)];
      stroke(ctx, tongue(left, foot, height, lean), "#5a120688", 0.05);
      for (const [colour, share] of HEATS)
        fill(ctx, tongue(left, foot, height * share, lean), colour);
    }
  }
  const embers = scatterShapes(patch, 72, 3, (path, x, y, random) =>
    oval(x + random(-0.45, 0.45), y + random(-0.85, -0.1), 0.018, 0.028, path),
  );
  fill(ctx, embers, "#ffd98a");
}

function tongue(x: number, y: number, height: number, lean: number): Path2D {
  const path = new Path2D();
  const [belly, tip] = [height * 0.46, x + lean * height];
  path.moveTo(x, y);
  path.bezierCurveTo(
    x - belly,
    y,
    x - belly * 0.7,
    y - height * 0.42,
    x - belly * 0.42,
    y - height * 0.62,
  );
  path.lineTo(x - belly * 0.22, y - height * 0.46);
  path.quadraticCurveTo(x + belly * 0.1, y - height * 0.7, tip, y - height);
  path.bezierCurveTo(x + belly * 0.4, y - height * 0.6, x + belly * 1.3, y - height * 0.08, x, y);
  return path;
}
