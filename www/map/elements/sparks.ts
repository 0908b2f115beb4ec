// Draws tiles that sparks are running over.

import type { CloudView } from "../../core/api.ts";
import type { Brush } from "../drawing/brush.ts";
import { fill, stroke, TAU } from "../drawing/shapes.ts";
import { puddle, scatterShapes } from "./patch.ts";

const FORKS = 5;

export function drawSparks({ ctx }: Brush, patch: CloudView[]): void {
  fill(ctx, puddle(patch, 0, 1.2), "#1c1408b0");
  const forks = scatterShapes(patch, 90, 1, (path, x, y, random) => {
    const first = random(0, TAU);
    for (let fork = 0; fork < FORKS; fork++) {
      path.moveTo(x, y);
      for (const [reach, kink] of [
        [0.2, 0.4],
        [0.28, -0.2],
        [random(0.4, 0.54), 0.1],
      ] as const) {
        const angle = first + (fork * TAU) / FORKS + kink;
        path.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
      }
    }
  });
  stroke(ctx, forks, "#ffb02858", 0.17);
  stroke(ctx, forks, "#ffd84a", 0.06);
  stroke(ctx, forks, "#ffffff", 0.025);
}
