// Draws the arrows at the edge of the map that point to things off the screen.

import type { Figure } from "../core/api.ts";
import { type Brush, INK } from "./drawing/brush.ts";
import {
  type Area,
  contains,
  expand,
  fill,
  lerp,
  type Point,
  polygon,
  stroke,
} from "./drawing/shapes.ts";

interface PointerFrame {
  brush: Brush;
  viewport: Area;
}

export interface Pointer {
  to: Point;
  figure: Figure;
  colour: string;
}

/** The offsets that a pointer tries along its edge to avoid another, in pointer widths. */
const SIDESTEPS = [0, 1, -1, 2, -2];

/**
 * Draws a pointer for each target that is outside the viewport.
 * Earlier pointers choose their places first, and are drawn on top.
 */
export function drawPointers(frame: PointerFrame, pointers: Pointer[]): void {
  const { brush, viewport } = frame;
  const width = Math.min(viewport.right - viewport.left, viewport.bottom - viewport.top);
  const radius = Math.max(0.34, width / 28);
  const rim = expand(viewport, -radius * 1.75);
  // A target that the edge cuts in half gets a pointer too.
  const plain = expand(viewport, -0.1);
  const placed: (Pointer & { at: Point })[] = [];
  const isFree = (spot: Point): boolean =>
    contains(expand(rim, radius / 10), spot) &&
    placed.every(({ at }) => Math.hypot(at.x - spot.x, at.y - spot.y) > radius * 1.9);
  for (const pointer of pointers) {
    if (contains(plain, pointer.to)) continue;
    const best = nearestWithin(rim, pointer.to);
    const isAtSide = Math.min(best.x - rim.left, rim.right - best.x) < radius / 10;
    const spots = SIDESTEPS.map((widths) => widths * radius * 2.1).map((by) =>
      isAtSide ? { x: best.x, y: best.y + by } : { x: best.x + by, y: best.y },
    );
    placed.unshift({ ...pointer, at: spots.find(isFree) ?? best });
  }
  for (const pointer of placed) drawPointer(brush, pointer, pointer.at, radius);
}

/**
 * Returns the point where the line from the centre of the area to `to` leaves the area, or else
 * `to`.
 */
function nearestWithin({ left, top, right, bottom }: Area, to: Point): Point {
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const share = Math.min(
    1,
    (right - middle.x) / Math.abs(to.x - middle.x),
    (bottom - middle.y) / Math.abs(to.y - middle.y),
  );
  return lerp(middle, to, share);
}

function drawPointer(brush: Brush, pointer: Pointer, at: Point, radius: number): void {
  const { to, figure, colour } = pointer;
  const corner = (turn: number, reach: number): number[] => {
    const angle = Math.atan2(to.y - at.y, to.x - at.x) + turn;
    return [at.x + Math.cos(angle) * radius * reach, at.y + Math.sin(angle) * radius * reach];
  };
  const arrow = polygon([...corner(-0.6, 1), ...corner(0, 1.7), ...corner(0.6, 1)]);
  stroke(brush.ctx, arrow, INK, radius * 0.2);
  fill(brush.ctx, arrow, colour);
  brush.badge(figure, at, radius, colour);
}
