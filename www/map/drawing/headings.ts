import type { Dir } from "../../core/api.ts";
import type { Context2D } from "./bitmap.ts";
import type { Point } from "./shapes.ts";

export const HEADINGS: Record<Dir, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** Calls `draw` with the origin on `at`, and the x axis pointing along `dir`. */
export function turnedTo(ctx: Context2D, at: Point, dir: Dir, draw: () => void): void {
  const { x, y } = HEADINGS[dir];
  ctx.save();
  ctx.transform(x, y, -y, x, at.x, at.y);
  draw();
  ctx.restore();
}
