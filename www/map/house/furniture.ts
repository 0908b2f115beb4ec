// Draws the house's structures on the map, where in a siege they are cover.

import type { HouseView, Pos, ShapeView } from "../../core/api.ts";
import { type Brush, GOLD, INK, shifted, tileCentre } from "../drawing/brush.ts";
import { mix } from "../drawing/colour.ts";
import { fill, glow, polygon, stroke } from "../drawing/shapes.ts";
import { box } from "./floor-plan.ts";

/** The colours of the base under each piece, by level: wood, stone, and then gilded stone. */
const PLINTHS = [
  { top: "#553520", trim: "#8a5c34" },
  { top: "#484654", trim: "#a9a8b8" },
  { top: "#3c2c4c", trim: GOLD },
];

export function drawFurniture(brush: Brush, { plots }: HouseView): void {
  const standing = plots.flatMap(({ structure }) => structure ?? []);
  const tintOf = ({ pieces }: ShapeView): string => pieces[0]?.figure.tint ?? GOLD;
  const pieces = standing.flatMap(({ shape, level }) =>
    shape.pieces.map((piece, index) => ({
      ...piece,
      level,
      tint: tintOf(shape),
      isPivot: index === 0,
    })),
  );
  pieces.sort((a, b) => a.at.y - b.at.y || Number(a.isPivot) - Number(b.isPivot));
  for (const { at, level, tint } of pieces) drawPlinth(brush, at, level, tint);
  for (const { at, figure, level, isPivot } of pieces) {
    const middle = shifted(tileCentre(at), 0, isPivot ? -0.24 : -0.14);
    if (isPivot) glow(brush.ctx, middle.x, middle.y, 0.9, figure.tint, 0.25);
    brush.figure(figure, middle, isPivot ? 0.98 : 0.68);
    if (isPivot) drawLevel(brush, at, level);
  }
}

/**
 * Draws the base under a piece, which shows that its tile is solid.
 * The tint tells neighbours apart.
 */
function drawPlinth({ ctx }: Brush, { x, y }: Pos, level: number, tint: string): void {
  const { top, trim } = PLINTHS[level - 1] ?? { top: INK, trim: GOLD };
  const [body, lid] = [box(x + 0.02, y, 0.96, 0.96, 0.1), box(x + 0.04, y, 0.92, 0.74, 0.1)];
  fill(ctx, body, "#1c0c0655", 0.09);
  fill(ctx, body, mix(top, INK, 0.45));
  stroke(ctx, body, "#140a06", 0.04);
  fill(ctx, lid, mix(top, tint, 0.22));
  stroke(ctx, lid, trim, 0.035);
}

function drawLevel({ ctx }: Brush, { x, y }: Pos, level: number): void {
  for (let i = 0; i < level; i++) {
    const [at, down] = [x + 0.5 + (i - (level - 1) / 2) * 0.27, y + 0.85];
    const stud = polygon([at, down - 0.13, at + 0.11, down, at, down + 0.13, at - 0.11, down]);
    stroke(ctx, stud, INK, 0.06);
    fill(ctx, stud, GOLD);
  }
}
