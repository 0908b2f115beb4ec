import type { Figure } from "../figures/sprites.ts";
import { type Brush, INK } from "./brush.ts";
import { type Area, between, fill, grown, holds, type Point, polygon, stroke } from "./shapes.ts";

interface Pane {
  brush: Brush;
  clearing: Area;
  buttons?: Area | null;
}

/** Shows a figure that points at a place beyond the clearing, or under the corner's buttons. */
export function drawPointer(pane: Pane, to: Point, figure: Figure, colour: string): void {
  const { brush, clearing, buttons } = pane;
  if (holds(clearing, to) && !(buttons && holds(buttons, to))) return;
  const width = Math.min(clearing.right - clearing.left, clearing.bottom - clearing.top);
  const radius = Math.max(0.34, width / 28);
  const { left, top, right, bottom } = grown(clearing, -radius * 1.75);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const share = Math.min(
    1,
    (right - middle.x) / Math.abs(to.x - middle.x),
    (bottom - middle.y) / Math.abs(to.y - middle.y),
  );
  const at = between(middle, to, share);
  if (buttons && holds(grown(buttons, radius * 1.75), at)) at.y = buttons.top - radius * 1.75;
  const corner = (turn: number, reach: number): number[] => {
    const angle = Math.atan2(to.y - at.y, to.x - at.x) + turn;
    return [at.x + Math.cos(angle) * radius * reach, at.y + Math.sin(angle) * radius * reach];
  };
  const arrow = polygon([...corner(-0.6, 1), ...corner(0, 1.7), ...corner(0.6, 1)]);
  stroke(brush.pen, arrow, INK, radius * 0.2);
  fill(brush.pen, arrow, colour);
  brush.medal(figure, at, radius, colour);
}
