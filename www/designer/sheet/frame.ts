// A sheet's size.

import { type Area, clamp, grown, holds } from "../../map/shapes.ts";
import { areaOf } from "./regions.ts";
import { boundsOf, type Dir, MOST_SIDE, pointOf, ROCK, type Sheet, type Spot } from "./sheet.ts";

/** Makes `area` the whole sheet. What falls outside is lost, and what is new is rock. */
export function reframe(sheet: Sheet, area: Area): Sheet {
  const { left, top, right, bottom } = area;
  const [width, height] = [right - left, bottom - top];
  const rows = Array.from({ length: height }, (_, y) => {
    const kept = (sheet.rows[y + top] ?? "").slice(Math.max(0, left), right);
    return (ROCK.repeat(Math.max(0, -left)) + kept).padEnd(width, ROCK);
  });
  const moved = ([x, y]: Spot): Spot => [
    clamp(x - left, 0, width - 1),
    clamp(y - top, 0, height - 1),
  ];
  const things = sheet.things
    .filter(({ at }) => holds(area, pointOf(at)))
    .map((thing) => ({ ...thing, at: moved(thing.at) }));
  const zones = sheet.zones
    .filter((zone) => overlaps(area, areaOf(zone)))
    .map((zone) => ({ ...zone, from: moved(zone.from), to: moved(zone.to) }));
  return { ...sheet, rows, things, zones };
}

/** Adds rock on one side, as much of it as there is room for. */
export function grow(sheet: Sheet, side: Dir, tiles: number): Sheet {
  const area = boundsOf(sheet);
  const length = side === "north" || side === "south" ? area.bottom : area.right;
  const by = Math.min(tiles, MOST_SIDE - length);
  if (by <= 0) return sheet;
  if (side === "north") area.top -= by;
  else if (side === "south") area.bottom += by;
  else if (side === "west") area.left -= by;
  else area.right += by;
  return reframe(sheet, area);
}

/** The box round all that is not rock, or null if nothing is dug. */
export function dugArea({ rows }: Sheet): Area | null {
  const area = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  rows.forEach((row, y) => {
    const first = row.search(/[^# ]/);
    if (first < 0) return;
    area.left = Math.min(area.left, first);
    area.right = Math.max(area.right, row.search(/[^# ][# ]*$/) + 1);
    area.top = Math.min(area.top, y);
    area.bottom = y + 1;
  });
  return area.bottom > 0 ? area : null;
}

/** Cuts the rock away, but for one tile all round. */
export function trim(sheet: Sheet): Sheet {
  const dug = dugArea(sheet);
  if (!dug) return sheet;
  const [{ left, top, right, bottom }, bounds] = [grown(dug, 1), boundsOf(sheet)];
  return reframe(sheet, {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(bounds.right, right),
    bottom: Math.min(bounds.bottom, bottom),
  });
}

export function overlaps(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
