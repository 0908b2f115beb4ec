// The edits that change a sheet's size.

import { type Area, clamp, contains, expand } from "../../map/drawing/shapes.ts";
import { areaOf, spanning } from "./regions.ts";
import { boundsOf, type Coords, type Dir, MAX_SIDE, pointOf, ROCK, type Sheet } from "./sheet.ts";

/**
 * Makes `area` the whole sheet, with rock for what is new. Things and zones that lie outside it are
 * kept, off the sheet.
 */
function reframe(sheet: Sheet, area: Area): Sheet {
  const { left, top, right, bottom } = area;
  const [width, height] = [right - left, bottom - top];
  const rows = Array.from({ length: height }, (_, y) => {
    const kept = (sheet.rows[y + top] ?? "").slice(Math.max(0, left), right);
    return (ROCK.repeat(Math.max(0, -left)) + kept).padEnd(width, ROCK);
  });
  const shifted = ([x, y]: Coords): Coords => [x - left, y - top];
  const clipped = ([x, y]: Coords): Coords =>
    shifted([clamp(x, left, right - 1), clamp(y, top, bottom - 1)]);
  const things = sheet.things.map((thing) => ({ ...thing, at: shifted(thing.at) }));
  const zones = sheet.zones.map((zone) => {
    const moved = overlaps(area, areaOf(zone)) ? clipped : shifted;
    return { ...zone, from: moved(zone.from), to: moved(zone.to) };
  });
  return { ...sheet, rows, things, zones };
}

/** How much of a drawing lay outside the sheet's new size. */
export type Loss = Record<"things" | "zones" | "tiles", number>;

/** Sets the size from the top left corner, and removes what falls outside. */
export function resize(sheet: Sheet, width: number, height: number): [Sheet, Loss] {
  const area = { left: 0, top: 0, right: width, bottom: height };
  const things = sheet.things.filter(({ at }) => contains(area, pointOf(at)));
  const zones = sheet.zones.filter((zone) => overlaps(area, areaOf(zone)));
  const resized = reframe({ ...sheet, things, zones }, area);
  const dugTiles = ({ rows }: Sheet): number => rows.join("").replace(/[# ]/g, "").length;
  const loss = {
    things: sheet.things.length - things.length,
    zones: sheet.zones.length - zones.length,
    tiles: dugTiles(sheet) - dugTiles(resized),
  };
  return [resized, loss];
}

/** Adds rock on one side, as much of it as there is room for. */
export function grow(sheet: Sheet, side: Dir, tiles: number): Sheet {
  const area = boundsOf(sheet);
  const length = side === "north" || side === "south" ? area.bottom : area.right;
  const by = Math.min(tiles, MAX_SIDE - length);
  if (by <= 0) return sheet;
  if (side === "north") area.top -= by;
  else if (side === "south") area.bottom += by;
  else if (side === "west") area.left -= by;
  else area.right += by;
  return reframe(sheet, area);
}

/** Returns the box around everything that is not rock, or null if nothing is dug. */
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

/**
 * Cuts away the surrounding rock. It keeps a margin of one tile, and any rock under a thing or a
 * whole zone.
 */
export function trim(sheet: Sheet): Sheet {
  const dug = dugArea(sheet);
  if (!dug) return sheet;
  const bounds = boundsOf(sheet);
  const things = sheet.things.map(({ at }) => spanning(pointOf(at), pointOf(at)));
  const zones = sheet.zones.map(areaOf).filter((zone) => !overlaps(zone, dug));
  const used = [...things, ...zones].filter((one) => overlaps(one, bounds)).reduce(union, dug);
  const { left, top, right, bottom } = expand(used, 1);
  return reframe(sheet, {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(bounds.right, right),
    bottom: Math.min(bounds.bottom, bottom),
  });
}

function union(a: Area, b: Area): Area {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlaps(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
