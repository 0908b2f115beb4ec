// Draws the ground that belongs to a puzzle, such as plates and basins, over the terrain under it.

import { type Brush, tileCentre } from "../../map/drawing/brush.ts";
import { withAlpha } from "../../map/drawing/colour.ts";
import type { Point } from "../../map/drawing/shapes.ts";
import type { Terrain } from "../core/catalogue.ts";
import type { DrawContext } from "./draw-context.ts";

/** In CSS pixels. On smaller tiles such ground is only a tint. */
const MIN_FIGURE = 12;
/** The gap round a tile's tint, which lets tiles be counted. */
const INSET = 0.06;

export function drawPuzzleGround({ brush, catalogue, sheet, view, tile }: DrawContext): void {
  const figures = new Map(catalogue.palette.terrains.map(({ glyph, figure }) => [glyph, figure]));
  const bottom = Math.min(sheet.rows.length, view.bottom);
  for (let y = Math.max(0, Math.floor(view.top)); y < bottom; y++) {
    const row = sheet.rows[y] ?? "";
    for (let x = Math.max(0, Math.floor(view.left)); x < Math.min(row.length, view.right); x++) {
      const figure = figures.get(row.charAt(x));
      if (figure) drawMark(brush, figure, { x, y }, tile >= MIN_FIGURE);
    }
  }
}

function drawMark(
  brush: Brush,
  figure: NonNullable<Terrain["figure"]>,
  at: Point,
  isDetailed: boolean,
): void {
  const { ctx } = brush;
  const box = [at.x + INSET, at.y + INSET, 1 - 2 * INSET, 1 - 2 * INSET] as const;
  ctx.fillStyle = withAlpha(figure.tint, isDetailed ? 0.2 : 0.6);
  ctx.fillRect(...box);
  if (!isDetailed) return;
  // The frame still shows when a boulder covers the figure.
  ctx.strokeStyle = withAlpha(figure.tint, 0.75);
  ctx.lineWidth = 0.05;
  ctx.strokeRect(...box);
  brush.withOpacity(0.8, () => brush.figure(figure, tileCentre(at), 0.62));
}
