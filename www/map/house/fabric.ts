// Paints the cloth floors and walls of the house's early stages.

import type { Pos } from "../../core/api.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { mix } from "../drawing/colour.ts";
import { randomAt } from "../drawing/noise.ts";
import { type Area, fill, oval, polygon, stroke } from "../drawing/shapes.ts";
import { box } from "./floor-plan.ts";

export const THREAD = "#f6e3b4";
const CLOTHS = ["#a9824f", "#b58e58", "#9c7748", "#a88a5a", "#8f8456", "#b07c50"];

export function stitch(ctx: Context2D, path: Path2D, colour = THREAD, width = 0.03): void {
  ctx.setLineDash([0.11, 0.1]);
  stroke(ctx, path, colour, width);
  ctx.setLineDash([]);
}

/** Paints patches two tiles square, so that the seams also show the grid. */
export function paintPatchwork(ctx: Context2D, bounds: Area): void {
  for (let y = Math.floor(bounds.top / 2) * 2; y < bounds.bottom; y += 2) {
    for (let x = (y / 2) % 2 ? -1 : 0; x < bounds.right; x += 2) {
      const random = randomAt(x, y, 3);
      const patch = box(x, y, 2, 2);
      fill(ctx, patch, CLOTHS[Math.floor(random(0, CLOTHS.length))] ?? THREAD);
      const weave = new Path2D();
      for (let along = 0.06; along < 2; along += 0.125) {
        polygon([x + along, y, x + along, y + 2], weave);
        polygon([x, y + along, x + 2, y + along], weave);
      }
      stroke(ctx, weave, "#3a22100f", 0.035);
      stroke(ctx, patch, "#3a221066", 0.05);
      stitch(ctx, box(x + 0.12, y + 0.12, 1.76, 1.76, 0.1), "#f6e3b470", 0.025);
    }
  }
}

/** Paints one tile of quilted wall. */
export function paintLining(ctx: Context2D, { x, y }: Pos): void {
  const fold = ctx.createLinearGradient(x, 0, x + 1, 0);
  for (const [at, shade] of [0.3, 0, 0.08, 0.3].entries()) {
    fold.addColorStop(at / 3, mix("#a8503a", "#2a100c", shade));
  }
  fill(ctx, box(x, y, 1.01, 1), fold);
  const quilting = polygon([x, y + 0.45, x + 0.5, y, x + 1, y + 0.45, x + 0.5, y + 0.88]);
  stitch(ctx, quilting, "#f6e3b455", 0.02);
  fill(ctx, box(x, y + 0.88, 1.01, 0.12), "#4a2a18");
}

export function paintPocket(ctx: Context2D, { x, y }: Pos): void {
  fill(ctx, box(x + 0.12, y + 0.2, 0.76, 0.62, 0.14), "#00000044", 0.04);
  fill(ctx, box(x + 0.12, y + 0.2, 0.76, 0.62, 0.14), "#c08a48");
  stitch(ctx, box(x + 0.19, y + 0.3, 0.62, 0.45, 0.1), THREAD, 0.02);
  fill(ctx, box(x + 0.09, y + 0.14, 0.82, 0.3, 0.12), "#7d4e24");
  fill(ctx, oval(x + 0.5, y + 0.42, 0.07, 0.07), "#ffd06a");
}
