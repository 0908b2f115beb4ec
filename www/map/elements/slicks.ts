// Draws the thick liquids. Oil has a sheen, honey has strings and iron has a crust, so that they
// differ in more than colour.

import type { CloudView } from "../../core/api.ts";
import type { Brush } from "../drawing/brush.ts";
import { fill, glow, oval, stone, stroke } from "../drawing/shapes.ts";
import { puddle, scatterShapes } from "./patch.ts";

export function drawOil({ ctx }: Brush, patch: CloudView[]): void {
  const shore = puddle(patch, 0.06, 0.8);
  stroke(ctx, shore, "#b8a868b0", 0.06);
  fill(ctx, shore, "#14120cf0");
  const sheen = scatterShapes(patch, 87, 1, (path, x, y, random) => {
    const [left, top] = [x + random(-0.32, -0.2), y + random(-0.16, 0.06)];
    path.addPath(new Path2D(`M${left} ${top}q.13 -.14 .26 0t.26 0`));
  });
  ["#c46ad0c0", "#e0c850c0", "#48c8b8c0"].forEach((colour, band) => {
    stroke(ctx, sheen, colour, 0.04, band * 0.055);
  });
}

export function drawHoney({ ctx }: Brush, patch: CloudView[]): void {
  const shore = puddle(patch, 0.06, 0.8);
  stroke(ctx, shore, "#4a2002", 0.08, 0.03);
  fill(ctx, shore, "#d87c08", 0.04);
  fill(ctx, shore, "#ffbe28");
  const coils = scatterShapes(patch, 88, 1, (path, x, y, random) => {
    const across = x + random(-0.08, 0.08);
    oval(across, y + 0.12, 0.26, 0.13, path);
    oval(across, y + 0.06, 0.13, 0.06, path);
    path.moveTo(across, y + 0.04);
    path.lineTo(across, y - 0.3);
  });
  stroke(ctx, coils, "#b85c04", 0.06, 0.02);
  stroke(ctx, coils, "#fff0b0", 0.035);
}

export function drawMoltenIron({ ctx }: Brush, patch: CloudView[]): void {
  const shore = puddle(patch, 0.05, 0.9);
  stroke(ctx, shore, "#2a1410", 0.14);
  fill(ctx, shore, "#ff8a24");
  stroke(ctx, shore, "#d8380e", 0.06);
  for (const { x, y } of patch) glow(ctx, x + 0.5, y + 0.5, 0.7, "#ffe08a", 0.55);
  const slag = scatterShapes(patch, 89, 3, (path, x, y, random) =>
    stone(path, x + random(-0.28, 0.28), y + random(-0.28, 0.28), random(0.05, 0.12), random),
  );
  stroke(ctx, slag, "#d8380e", 0.05);
  fill(ctx, slag, "#3a2624");
}
