import type { Pos, ThingView } from "../../core/api.ts";
import { type Brush, INK, tileCentre } from "../drawing/brush.ts";
import { mix } from "../drawing/colour.ts";
import { randomAt } from "../drawing/noise.ts";
import { fill, oval, polygon, stroke } from "../drawing/shapes.ts";

const HALF_WIDTH = 0.165;
/** The offsets of a tile's stakes towards its neighbours, in drawing order. */
const REACHES = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 0 },
  { x: 0, y: 1 },
];

/**
 * Draws one tile of a palisade.
 * Its stakes reach towards the tiles that it `joins`, so it has no gaps.
 */
export function drawPalisade(
  { ctx }: Brush,
  wall: ThingView,
  tint: string,
  joins: (tile: Pos) => boolean,
): void {
  const middle = tileCentre(wall);
  const random = randomAt(wall.x, wall.y, 31);
  for (const reach of REACHES) {
    const [height, shade, lean] = [random(0.82, 1), random(0.1, 0.35), random(-0.04, 0.04)];
    if (!joins({ x: wall.x + reach.x, y: wall.y + reach.y })) continue;
    const x = middle.x + reach.x / 3 + (reach.y ? reach.y * 0.09 : 0);
    const foot = middle.y + 0.3 + reach.y / 3;
    const [left, right, tip] = [x - HALF_WIDTH, x + HALF_WIDTH, foot - height];
    const point = [left, tip + 0.24, x + lean, tip, right, tip + 0.24];
    const stake = polygon([left, foot, ...point, right, foot]);
    fill(ctx, oval(x, foot, 0.3, 0.14), "#05060b50");
    fill(ctx, stake, mix(tint, "#2a160a", shade));
    fill(
      ctx,
      polygon([x + 0.06, foot, x + 0.06, tip + 0.24, right, tip + 0.24, right, foot]),
      "#0003",
    );
    fill(ctx, polygon(point), mix(tint, "#ffffff", 0.3));
    stroke(ctx, polygon([left, foot - 0.28, right, foot - 0.25]), "#2a160acc", 0.06);
    stroke(ctx, stake, INK, 0.035);
  }
}
