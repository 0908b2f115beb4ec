// What the author sees and the player never does.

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
import type { Problem } from "../core/core.ts";
import { overlaps } from "../sheet/frame.ts";
import { areaOf, spanning, tunnel } from "../sheet/regions.ts";
import { isPaired, pointOf, type Stamp, spotOf, type ZoneKind } from "../sheet/sheet.ts";
import { drawThing, type Easel } from "./things.ts";

export const ZONE_COLOURS: Record<ZoneKind, string> = {
  plain: "#9cc4ff",
  safe: "#6fdc8c",
  home: "#f59a7c",
};
/** Enough for any sheet that the game would play. */
const MOST_MARKS = 200;
const LONGEST_LABEL = 24;

/** A shape that is still under the finger. */
export interface Sketch {
  shape: "box" | "oval" | "tunnel" | "ghost";
  from: Point;
  to: Point;
}

export interface Guides {
  sketch: Sketch | null;
  selected: Point | null;
  subject: Stamp | undefined;
  problems: Problem[];
  /** The index of the zone that is open. */
  zone: number | null;
}

function frameOf({ left, top, right, bottom }: Area): Path2D {
  const path = new Path2D();
  path.roundRect(left, top, right - left, bottom - top, 0.18);
  return path;
}

/** The sheet's edge, and a ruling that shows where tiles lie in bare rock. */
export function drawRuling({ brush: { ctx }, view, tile }: Easel, bounds: Area): void {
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

export function drawZones({ brush, sheet, view, tile }: Easel, { zone: open }: Guides): void {
  const { ctx } = brush;
  sheet.zones.slice(0, MOST_MARKS).forEach((zone, index) => {
    const [area, colour] = [areaOf(zone), ZONE_COLOURS[zone.kind]];
    if (!overlaps(area, view)) return;
    fill(ctx, frameOf(area), withAlpha(colour, index === open ? 0.26 : 0.13));
    ctx.setLineDash(index === open ? [] : [7 / tile, 6 / tile]);
    stroke(ctx, frameOf(area), colour, 1.8 / tile);
    ctx.setLineDash([]);
    if (tile < 6) return;
    const { name } = zone;
    const label = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL)}…` : name;
    const at = { x: (area.left + area.right) / 2, y: area.top - 6 / tile };
    if (label) brush.label(label, at, 11 / tile, colour);
  });
}

export function drawGuides(easel: Easel, guides: Guides): void {
  const { brush, tile } = easel;
  const { sketch, selected, subject, problems } = guides;
  const held = sketch?.shape === "ghost" ? sketch.to : selected;
  if (subject && held) drawTethers(easel, subject, held);
  for (const { at, blocking } of problems.slice(0, MOST_MARKS)) {
    if (at) drawProblem(easel, pointOf(at), blocking ? DANGER : GOLD);
  }
  if (held) {
    stroke(brush.ctx, tileShape(held, -0.04), INK, 5 / tile);
    stroke(brush.ctx, tileShape(held, -0.04), PAPER, 2 / tile);
  }
  if (!sketch) return;
  if (sketch.shape !== "ghost") drawSketch(easel, sketch);
  else if (subject)
    brush.withOpacity(0.8, () => drawThing(easel, { ...subject, at: spotOf(sketch.to) }));
}

/** Joins a part of a lock to its other half. */
function drawTethers({ brush, catalogue, sheet, tile }: Easel, stamp: Stamp, at: Point): void {
  const from = tileCentre(at);
  const cords = new Path2D();
  const halves = sheet.things.filter((one) => isPaired(one, stamp) && one.kind !== stamp.kind);
  for (const half of halves.slice(0, MOST_MARKS)) {
    const to = tileCentre(pointOf(half.at));
    const sag = Math.hypot(to.x - from.x, to.y - from.y) / 5;
    cords.moveTo(from.x, from.y);
    cords.quadraticCurveTo((from.x + to.x) / 2, (from.y + to.y) / 2 - sag, to.x, to.y);
  }
  stroke(brush.ctx, cords, withAlpha(INK, 0.6), 5 / tile);
  stroke(brush.ctx, cords, catalogue.emblemOf(stamp)?.figure.tint ?? GOLD, 2 / tile);
}

function drawProblem({ brush, tile }: Easel, where: Point, colour: string): void {
  const [at, radius] = [tileCentre(where), Math.max(0.8, 15 / tile)];
  const ring = oval(at.x, at.y, radius, radius);
  stroke(brush.ctx, ring, withAlpha(colour, 0.25), 14 / tile);
  stroke(brush.ctx, ring, INK, 5.5 / tile);
  stroke(brush.ctx, ring, colour, 2.5 / tile);
  brush.label("!", shifted(at, 0, -radius - 6 / tile), 13 / tile, colour);
}

function drawSketch({ brush, view, tile }: Easel, { shape, from, to }: Sketch): void {
  const area = spanning(from, to);
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const middle = { x: area.left + width / 2, y: area.top + height / 2 };
  const outline = shape === "box" ? frameOf(area) : new Path2D();
  if (shape === "oval") oval(middle.x, middle.y, width / 2, height / 2, outline);
  if (shape === "tunnel") for (const { x, y } of tunnel(from, to)) outline.rect(x, y, 1, 1);
  fill(brush.ctx, outline, withAlpha(GOLD, 0.3));
  stroke(brush.ctx, outline, GOLD, 1.5 / tile);
  // Above the shape, where the finger does not hide it.
  const at = { x: middle.x, y: Math.max(area.top - 16 / tile, view.top + 1 + 12 / tile) };
  brush.label(`${width} × ${height}`, at, 13 / tile, GOLD, view);
}
