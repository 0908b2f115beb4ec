// Draws the editing aids that a player never sees: the grid, zones, problems and the selection.

import {
  DANGER,
  GOLD,
  INK,
  PAPER,
  shifted,
  tileCentre,
  tileShape,
} from "../../map/drawing/brush.ts";
import { withAlpha } from "../../map/drawing/colour.ts";
import { type Area, fill, oval, type Point, stroke } from "../../map/drawing/shapes.ts";
import type { Problem } from "../core/client.ts";
import { areaOf, spanning, tunnel } from "../sheet/regions.ts";
import { overlaps } from "../sheet/resize.ts";
import { coordsOf, isPaired, pointOf, type Stamp, type ZoneKind } from "../sheet/sheet.ts";
import type { DrawContext } from "./draw-context.ts";
import { drawThing } from "./things.ts";

export const ZONE_COLOURS: Record<ZoneKind, string> = {
  plain: "#9cc4ff",
  safe: "#6fdc8c",
  home: "#f59a7c",
};
/** This is enough for any sheet that the game would play. */
const MAX_OVERLAYS = 200;
const MAX_LABEL_LENGTH = 24;

/** The shape that is being dragged out. A `ghost` is a thing about to be placed. */
export interface ShapePreview {
  shape: "box" | "oval" | "tunnel" | "ghost";
  from: Point;
  to: Point;
}

export interface Overlays {
  preview: ShapePreview | null;
  selected: Point | null;
  activeStamp: Stamp | undefined;
  problems: Problem[];
  /** The index of the zone that is open. */
  zone: number | null;
}

function roundedBox({ left, top, right, bottom }: Area): Path2D {
  const path = new Path2D();
  path.roundRect(left, top, right - left, bottom - top, 0.18);
  return path;
}

/** Draws the sheet's edge, and a grid that shows where tiles lie in bare rock. */
export function drawGrid({ brush: { ctx }, view, tile }: DrawContext, bounds: Area): void {
  const step = tile >= 12 ? 1 : tile >= 3 ? 8 : 32;
  const [left, right] = [Math.max(0, view.left), Math.min(bounds.right, view.right)];
  const [top, bottom] = [Math.max(0, view.top), Math.min(bounds.bottom, view.bottom)];
  ctx.fillStyle = "#ffffff0e";
  for (let x = Math.ceil(left / step) * step; x < right; x += step) {
    ctx.fillRect(x, top, 1 / tile, bottom - top);
  }
  for (let y = Math.ceil(top / step) * step; y < bottom; y += step) {
    ctx.fillRect(left, y, right - left, 1 / tile);
  }
  ctx.strokeStyle = withAlpha(GOLD, 0.4);
  ctx.lineWidth = 1.5 / tile;
  ctx.strokeRect(0, 0, bounds.right, bounds.bottom);
}

export function drawZones(
  { brush, sheet, view, tile }: DrawContext,
  { zone: open }: Overlays,
): void {
  const { ctx } = brush;
  sheet.zones.slice(0, MAX_OVERLAYS).forEach((zone, index) => {
    const [area, colour] = [areaOf(zone), ZONE_COLOURS[zone.kind]];
    if (!overlaps(area, view)) return;
    fill(ctx, roundedBox(area), withAlpha(colour, index === open ? 0.26 : 0.13));
    ctx.setLineDash(index === open ? [] : [7 / tile, 6 / tile]);
    stroke(ctx, roundedBox(area), colour, 1.8 / tile);
    ctx.setLineDash([]);
    if (tile < 6) return;
    const { name } = zone;
    const label = name.length > MAX_LABEL_LENGTH ? `${name.slice(0, MAX_LABEL_LENGTH)}…` : name;
    const at = { x: (area.left + area.right) / 2, y: area.top - 6 / tile };
    if (label) brush.label(label, at, 11 / tile, colour);
  });
}

export function drawOverlays(context: DrawContext, overlays: Overlays): void {
  const { brush, tile } = context;
  const { preview, selected, activeStamp, problems } = overlays;
  const highlighted = preview?.shape === "ghost" ? preview.to : selected;
  if (activeStamp && highlighted) drawLockLinks(context, activeStamp, highlighted);
  for (const { at, blocking } of problems.slice(0, MAX_OVERLAYS)) {
    if (at) drawProblem(context, pointOf(at), blocking ? DANGER : GOLD);
  }
  if (highlighted) {
    stroke(brush.ctx, tileShape(highlighted, -0.04), INK, 5 / tile);
    stroke(brush.ctx, tileShape(highlighted, -0.04), PAPER, 2 / tile);
  }
  if (!preview) return;
  if (preview.shape !== "ghost") drawShapePreview(context, preview);
  else if (activeStamp)
    brush.withOpacity(0.8, () => drawThing(context, { ...activeStamp, at: coordsOf(preview.to) }));
}

/** Draws a line from a gate to its openers, or from an opener to its gates. */
function drawLockLinks(
  { brush, catalogue, sheet, tile }: DrawContext,
  stamp: Stamp,
  at: Point,
): void {
  const from = tileCentre(at);
  const curves = new Path2D();
  const halves = sheet.things.filter((one) => isPaired(one, stamp) && one.kind !== stamp.kind);
  for (const half of halves.slice(0, MAX_OVERLAYS)) {
    const to = tileCentre(pointOf(half.at));
    const sag = Math.hypot(to.x - from.x, to.y - from.y) / 5;
    curves.moveTo(from.x, from.y);
    curves.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 - sag, to.x, to.y);
  }
  stroke(brush.ctx, curves, withAlpha(INK, 0.6), 5 / tile);
  stroke(brush.ctx, curves, catalogue.emblemOf(stamp)?.figure.tint ?? GOLD, 2 / tile);
}

function drawProblem({ brush, tile }: DrawContext, where: Point, colour: string): void {
  const [at, radius] = [tileCentre(where), Math.max(0.8, 15 / tile)];
  const ring = oval(at.x, at.y, radius, radius);
  stroke(brush.ctx, ring, withAlpha(colour, 0.25), 14 / tile);
  stroke(brush.ctx, ring, INK, 5.5 / tile);
  stroke(brush.ctx, ring, colour, 2.5 / tile);
  brush.label("!", shifted(at, 0, -radius - 6 / tile), 13 / tile, colour);
}

function drawShapePreview(
  { brush, view, tile }: DrawContext,
  { shape, from, to }: ShapePreview,
): void {
  const area = spanning(from, to);
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const middle = { x: area.left + width / 2, y: area.top + height / 2 };
  const outline = shape === "box" ? roundedBox(area) : new Path2D();
  if (shape === "oval") oval(middle.x, middle.y, width / 2, height / 2, outline);
  if (shape === "tunnel") for (const { x, y } of tunnel(from, to)) outline.rect(x, y, 1, 1);
  fill(brush.ctx, outline, withAlpha(GOLD, 0.3));
  stroke(brush.ctx, outline, GOLD, 1.5 / tile);
  // The size is shown above the shape, where the finger does not hide it.
  const at = { x: middle.x, y: Math.max(area.top - 16 / tile, view.top + 1 + 12 / tile) };
  brush.label(`${width} × ${height}`, at, 13 / tile, GOLD, view);
}
