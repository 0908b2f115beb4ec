// Draws the things placed on a sheet.

import { type Brush, DANGER, INK, PAPER, shifted, tileCentre } from "../../map/drawing/brush.ts";
import { mix, withAlpha } from "../../map/drawing/colour.ts";
import {
  contains,
  expand,
  fill,
  glow,
  oval,
  type Point,
  polygon,
  stroke,
} from "../../map/drawing/shapes.ts";
import { SIDES } from "../../map/terrain/ground.ts";
import { hasFacing } from "../core/catalogue.ts";
import { DIRS, pointOf, type Thing } from "../sheet/sheet.ts";
import type { DrawContext } from "./draw-context.ts";

/**
 * In CSS pixels. Things on tiles smaller than the first are dots, and no landmark is drawn smaller
 * than the second.
 */
const [MIN_FIGURE, MIN_LANDMARK] = [7, 17];
/** With more than this in view, things are dots at any zoom. */
const MAX_FIGURES = 400;
const SIZES: Record<string, number> = {
  item: 0.66,
  trap: 0.56,
  sign: 0.72,
  exit: 0.95,
  start: 0.95,
};
const BARRIERS = ["gate", "shortcut", "bars", "grille"];
const LANDMARKS = ["start", "exit", "gate", "opener", "camp"];

export function drawThings(context: DrawContext): void {
  const { brush, catalogue, sheet, view, tile } = context;
  const near = expand(view, 1);
  const shown = sheet.things.filter(
    ({ at, kind }) => kind === "camp" || contains(near, pointOf(at)),
  );
  const isCrowded = tile < MIN_FIGURE || shown.length > MAX_FIGURES;
  const figures: Thing[] = [];
  for (const thing of shown) {
    if (!isCrowded || (LANDMARKS.includes(thing.kind) && figures.length < MAX_FIGURES)) {
      figures.push(thing);
      continue;
    }
    const [{ x, y }, size] = [tileCentre(pointOf(thing.at)), Math.max(0.7, 2.5 / tile)];
    brush.ctx.fillStyle = catalogue.figureOf(thing, sheet)?.tint ?? DANGER;
    brush.ctx.fillRect(x - size / 2, y - size / 2, size, size);
  }
  for (const thing of figures.sort((a, b) => a.at[1] - b.at[1])) drawThing(context, thing);
}

export function drawThing({ brush, catalogue, sheet, tile }: DrawContext, thing: Thing): void {
  const { ctx } = brush;
  const { kind } = thing;
  const at = tileCentre(pointOf(thing.at));
  const figure = catalogue.figureOf(thing, sheet);
  if (!figure) {
    brush.label("?", at, Math.max(0.5, 10 / tile), DANGER);
    return;
  }
  const isBarrier = BARRIERS.includes(kind);
  const isOpen = kind === "grille" && thing.flipped;
  const least = LANDMARKS.includes(kind) ? MIN_LANDMARK / tile : 0;
  const size = Math.max(least, isBarrier ? 1.06 : (SIZES[kind] ?? 0.84));
  const radius = catalogue.pieceOf(thing)?.radius;
  if (radius) {
    const disc = oval(at.x, at.y, radius + 0.5, radius + 0.5);
    fill(ctx, disc, withAlpha(figure.tint, 0.14));
    ctx.setLineDash([6 / tile, 6 / tile]);
    stroke(ctx, disc, figure.tint, 1.5 / tile);
    ctx.setLineDash([]);
  }
  if (kind === "start" || kind === "exit") glow(ctx, at.x, at.y, size * 2, "#ffbe78", 0.3);
  if (kind === "trap") {
    const plate = polygon([
      at.x,
      at.y - 0.54,
      at.x + 0.54,
      at.y,
      at.x,
      at.y + 0.54,
      at.x - 0.54,
      at.y,
    ]);
    fill(ctx, plate, "#2a0a0ccc");
    stroke(ctx, plate, DANGER, 0.04);
  } else if (isBarrier && !isOpen) {
    const slab = new Path2D();
    slab.roundRect(at.x - 0.44, at.y - 0.52, 0.88, 1, [0.4, 0.4, 0.04, 0.04]);
    fill(ctx, slab, withAlpha(mix(figure.tint, INK, 0.85), 0.9));
  } else brush.shadow(shifted(at, 0, size * 0.42), size * 0.45);
  brush.withOpacity(isOpen ? 0.45 : 1, () => brush.figure(figure, at, size));
  if (kind === "crystal") drawCrystalFace(brush, at, thing.flipped === true);
  else if (thing.flipped) brush.text("↺", shifted(at, -0.32, -0.36), 0.44, PAPER);

  const emblem = catalogue.emblemOf(thing);
  if (emblem) brush.badge(emblem.figure, shifted(at, size * 0.38, -size * 0.42), size * 0.24);
  if (thing.asleep) brush.text("z", shifted(at, -0.32, -0.36), 0.44, "#b9c8ff");
  const side = hasFacing(thing) && SIDES[DIRS.indexOf(thing.dir ?? "south")];
  if (!side) return;
  const arrowPoint = (ahead: number, aside: number): number[] => [
    at.x + (side.x * ahead - side.y * aside) * size,
    at.y + (side.y * ahead + side.x * aside) * size,
  ];
  const arrow = polygon([
    ...arrowPoint(0.84, 0),
    ...arrowPoint(0.6, 0.2),
    ...arrowPoint(0.6, -0.2),
  ]);
  stroke(ctx, arrow, INK, 0.1);
  fill(ctx, arrow, PAPER);
}

/** Draws the slant from which a beam bounces. */
function drawCrystalFace({ ctx }: Brush, { x, y }: Point, isFalling: boolean): void {
  const [face, rise] = [new Path2D(), isFalling ? -0.36 : 0.36];
  face.moveTo(x - 0.36, y + rise);
  face.lineTo(x + 0.36, y - rise);
  stroke(ctx, face, INK, 0.2);
  stroke(ctx, face, PAPER, 0.1);
}
