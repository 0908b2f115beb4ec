// Draws the house's structures and empty plots.

import type { HouseView, Pos, ShapeView } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { type Brush, DANGER, GOLD, INK, shifted, tileCentre, tileShape } from "../drawing/brush.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { fill, glow, oval, polygon, stroke } from "../drawing/shapes.ts";
import { stitch } from "./fabric.ts";
import { box } from "./floor-plan.ts";

/** A preview of a structure that is not yet built. */
export interface Ghost {
  shape: ShapeView;
  fits: boolean;
}

const FITTING = "#8ff0c0";
/** The colours of the base under each piece, by level: wood, stone, and then gilded stone. */
const PLINTHS = [
  { top: "#553520", trim: "#8a5c34" },
  { top: "#484654", trim: "#a9a8b8" },
  { top: "#3c2c4c", trim: GOLD },
];

export function drawFurniture(brush: Brush, { plots }: HouseView): void {
  const standing = plots.flatMap(({ structure }) => structure ?? []);
  const tintOf = ({ pieces }: ShapeView): string => pieces[0]?.figure.tint ?? GOLD;
  for (const { shape } of standing) drawUseTile(brush, shape, tintOf(shape));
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

/** Draws a stitched ring with a hammer in it, as wide as the area that accepts a tap. */
export function drawEmptyPlot(brush: Brush, plot: Pos): void {
  const at = tileCentre(plot);
  const ring = oval(at.x, at.y, 0.72, 0.72);
  fill(brush.ctx, ring, "#2a150a66");
  glow(brush.ctx, at.x, at.y, 1.1, GOLD, 0.2);
  stitch(brush.ctx, ring, GOLD, 0.05);
  brush.figure(figure("build"), shifted(at, 0, -0.17), 0.56);
  brush.text(say("build"), shifted(at, 0, 0.33), 0.32, GOLD);
}

export function drawGhost(brush: Brush, { shape, fits }: Ghost): void {
  const colour = fits ? FITTING : DANGER;
  drawUseTile(brush, shape, colour);
  shape.pieces.forEach(({ at, figure }, index) => {
    fill(brush.ctx, tileShape(at), withAlpha(mix(colour, INK, 0.6), 0.7));
    stitch(brush.ctx, tileShape(at), colour, 0.05);
    const pale = { ...figure, tint: mix(figure.tint, colour, 0.35) };
    brush.withOpacity(0.9, () =>
      brush.figure(pale, shifted(tileCentre(at), 0, -0.06), index ? 0.66 : 0.9),
    );
  });
  const [pivot] = shape.pieces;
  if (pivot && !fits) brush.badge(figure("warning"), shifted(pivot.at, 0.9, 0.05), 0.24, DANGER);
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

/** Draws a mat on the tile from which a structure is used, with an arrow to its pivot. */
function drawUseTile({ ctx }: Brush, { side, pieces }: ShapeView, tint: string): void {
  const pivot = pieces[0]?.at ?? side;
  ctx.save();
  ctx.translate(side.x + 0.5, side.y + 0.5);
  ctx.rotate(Math.atan2(pivot.y - side.y, pivot.x - side.x));
  fill(ctx, box(-0.26, -0.38, 0.62, 0.76, 0.12), withAlpha(mix(tint, "#2a150a", 0.6), 0.75));
  stitch(ctx, box(-0.2, -0.32, 0.5, 0.64, 0.08), withAlpha(tint, 0.7), 0.025);
  fill(ctx, polygon([0.2, 0, -0.08, -0.17, -0.02, 0, -0.08, 0.17]), tint);
  ctx.restore();
}
