// The edits that the tools and the console share. Each returns a new sheet, or the same one if
// nothing changed.

import { contains, type Point } from "../../map/drawing/shapes.ts";
import { deepEqual } from "./plain-data.ts";
import { areaOf, spanning } from "./regions.ts";
import {
  boundsOf,
  coordsOf,
  FLOOR,
  glyphAt,
  MAX_SIDE,
  pointOf,
  type Readable,
  ROCK,
  type Sheet,
  type Stamp,
  thingAt,
  type Zone,
  type ZoneKind,
} from "./sheet.ts";

/** A floor has one of each, so placing another moves it. */
const UNIQUE_KINDS = ["start", "exit"];

export function paint(sheet: Sheet, tiles: Point[], glyph: string): Sheet {
  const bounds = boundsOf(sheet);
  const touched = new Map<number, string[]>();
  for (const tile of tiles) {
    if (!contains(bounds, tile) || glyphAt(sheet, tile) === glyph) continue;
    const row =
      touched.get(tile.y) ?? (sheet.rows[tile.y] ?? "").padEnd(bounds.right, ROCK).split("");
    row[tile.x] = glyph;
    touched.set(tile.y, row);
  }
  if (touched.size === 0) return sheet;
  return { ...sheet, rows: sheet.rows.map((row, y) => touched.get(y)?.join("") ?? row) };
}

/** Turns rock into floor, and leaves other terrain alone. */
export function dig(sheet: Sheet, tiles: Point[]): Sheet {
  const solid = tiles.filter((tile) => glyphAt(sheet, tile) === ROCK);
  return paint(sheet, solid, FLOOR);
}

/** A secret wall is rock, and every other thing needs its tile dug. */
function prepareGround(sheet: Sheet, { kind }: Stamp, tile: Point): Sheet {
  return kind === "secret_wall" ? paint(sheet, [tile], ROCK) : dig(sheet, [tile]);
}

export function place(sheet: Sheet, stamp: Stamp, tile: Point): Sheet {
  const there = thingAt(sheet, tile);
  const single = UNIQUE_KINDS.includes(stamp.kind)
    ? sheet.things.find(({ kind }) => kind === stamp.kind)
    : undefined;
  const thing = { ...single, ...stamp, at: coordsOf(tile) };
  if (!contains(boundsOf(sheet), tile) || deepEqual(there, thing)) return sheet;
  const others = sheet.things.filter((one) => one !== there && one !== single);
  return { ...prepareGround(sheet, thing, tile), things: [...others, thing] };
}

/** Moves a thing, unless another is already on the target tile. */
export function move(sheet: Sheet, from: Point, to: Point): Sheet {
  const thing = thingAt(sheet, from);
  if (!thing || thingAt(sheet, to) || !contains(boundsOf(sheet), to)) return sheet;
  const things = sheet.things.map((one) => (one === thing ? { ...one, at: coordsOf(to) } : one));
  return { ...prepareGround(sheet, thing, to), things };
}

export function updateThing(sheet: Sheet, tile: Point, change: Partial<Stamp>): Sheet {
  const thing = thingAt(sheet, tile);
  if (!thing) return sheet;
  const things = sheet.things.map((one) => (one === thing ? { ...one, ...change } : one));
  return { ...sheet, things };
}

export function erase(sheet: Sheet, tiles: Point[]): Sheet {
  const index = ({ x, y }: Point): number => y * 2 * MAX_SIDE + x;
  const erased = new Set(tiles.map(index));
  const things = sheet.things.filter(({ at }) => !erased.has(index(pointOf(at))));
  return things.length === sheet.things.length ? sheet : { ...sheet, things };
}

export function fillWithRock(sheet: Sheet, tiles: Point[]): Sheet {
  return paint(erase(sheet, tiles), tiles, ROCK);
}

/**
 * Adds a zone. If one already has that name, it keeps its triggers and takes the new kind and
 * corners.
 */
export function drawZone(
  sheet: Sheet,
  name: string,
  kind: ZoneKind,
  from: Point,
  to: Point,
): Sheet {
  const { left, top, right, bottom } = spanning(from, to);
  const bounds = boundsOf(sheet);
  const drawn: Omit<Zone, "triggers"> = {
    name,
    kind,
    from: [left, top],
    to: [Math.min(right, bounds.right) - 1, Math.min(bottom, bounds.bottom) - 1],
  };
  const index = sheet.zones.findIndex((zone) => zone.name === name);
  if (index >= 0) return updateZone(sheet, index, drawn);
  return { ...sheet, zones: [...sheet.zones, { ...drawn, triggers: [] }] };
}

export function updateZone(sheet: Sheet, index: number, change: Partial<Zone>): Sheet {
  return { ...sheet, zones: changedAt(sheet.zones, index, change) };
}

export function removeZone(sheet: Sheet, index: number): Sheet {
  return { ...sheet, zones: sheet.zones.toSpliced(index, 1) };
}

/** Returns the index of the smallest zone over a tile, so that one inside another can be picked. */
export function zoneAt({ zones }: Sheet, tile: Point): number | undefined {
  const [smallest] = zones
    .map((zone, index) => ({ index, ...areaOf(zone) }))
    .filter((area) => contains(area, tile))
    .map(({ index, left, top, right, bottom }) => ({
      index,
      size: (right - left) * (bottom - top),
    }))
    .sort((a, b) => a.size - b.size);
  return smallest?.index;
}

export function writeReadable(sheet: Sheet, id: string, change: Partial<Readable>): Sheet {
  const readable = { name: "", text: "", ...readableOf(sheet, id), ...change };
  return { ...sheet, readables: { ...sheet.readables, [id]: readable } };
}

/** Removes a readable, and every copy of it that is placed on the sheet. */
export function removeReadable(sheet: Sheet, id: string): Sheet {
  const { [id]: _, ...readables } = sheet.readables;
  const things = sheet.things.filter((one) => one.kind !== "readable" || one.id !== id);
  return { ...sheet, readables, things };
}

/** Copies another sheet's readables. One whose id is taken by a different text gets a new id. */
export function copyReadables(sheet: Sheet, source: Sheet): Sheet {
  const readables = new Map(Object.entries(sheet.readables));
  const size = readables.size;
  for (const [wanted, readable] of Object.entries(source.readables)) {
    let id = wanted;
    for (let count = 2; readables.has(id) && !deepEqual(readables.get(id), readable); count++) {
      id = `${wanted}_${count}`;
    }
    readables.set(id, readable);
  }
  return readables.size === size ? sheet : { ...sheet, readables: Object.fromEntries(readables) };
}

export function readableOf({ readables }: Sheet, id: string): Readable | undefined {
  return Object.hasOwn(readables, id) ? readables[id] : undefined;
}

/** A floor leaves its network if that does not reach the new depth. */
export function withDepth(sheet: Sheet, depth: number, networksThere: { id: string }[]): Sheet {
  return withNetwork({ ...sheet, depth }, sheet.network, networksThere);
}

/** The first of the depth's networks is the default, so it is stored as none. */
export function withNetwork(
  sheet: Sheet,
  network: string | undefined,
  networksThere: { id: string }[],
): Sheet {
  const { network: _, ...inTheFirst } = sheet;
  const isLater = networksThere.findIndex(({ id }) => id === network) > 0;
  return network && isLater ? { ...sheet, network } : inTheFirst;
}

export function withWeather(sheet: Sheet, weather: string | null): Sheet {
  const { weather: _, ...withoutWeather } = sheet;
  return weather ? { ...sheet, weather } : withoutWeather;
}

export function changedAt<T>(list: T[], index: number, change: Partial<T>): T[] {
  return list.map((item, i) => (i === index ? { ...item, ...change } : item));
}
