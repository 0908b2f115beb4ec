import type { Figure } from "../figures/sprites.ts";
import { type Brush, INK } from "./brush.ts";
import { type Area, between, fill, grown, holds, type Point, polygon, stroke } from "./shapes.ts";

/** Shows a figure at the edge of `clearing`, pointing at a place beyond it. */
export function drawPointer(
  brush: Brush,
  clearing: Area,
  to: Point,
  figure: Figure,
  colour: string,
): void {
  if (holds(clearing, to)) return;
  const width = Math.min(clearing.right - clearing.left, clearing.bottom - clearing.top);
  const radius = Math.max(0.34, width / 28);
  const { left, top, right, bottom } = grown(clearing, -radius * 1.75);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const [across, down] = [to.x - middle.x, to.y - middle.y];
  const share = Math.min(
    (right - middle.x) / Math.abs(across),
    (bottom - middle.y) / Math.abs(down),
  );
  const at = between(middle, to, share);
  const corner = (turn: number, reach: number): number[] => {
    const angle = Math.atan2(down, across) + turn;
    return [at.x + Math.cos(angle) * radius * reach, at.y + Math.sin(angle) * radius * reach];
  };
  const arrow = polygon([...corner(-0.6, 1), ...corner(0, 1.7), ...corner(0.6, 1)]);
  stroke(brush.pen, arrow, INK, radius * 0.2);
  fill(brush.pen, arrow, colour);
  brush.medal(figure, at, radius, colour);
}
