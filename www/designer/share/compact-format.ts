// Version 2 of the link format, which has two parts. Tiles and the positions of things are
// range-coded, which can predict a tile from the row above as deflate cannot. All the rest is the
// outline, which is JSON.

import { say } from "../designer-content.ts";
import {
  type Coords,
  type Floor,
  MAX_BYTES,
  MAX_FLOORS,
  MAX_SIDE,
  ROCK,
  type Thing,
} from "../sheet/sheet.ts";
import { type Coder, Decoder, Encoder } from "./range-coder.ts";

/** This number ends the coded part. After any damage, the decoder finds a different one. */
const END_MARKER = 0x4850;
const END_MARKER_RANGE = 2 ** 16;
/** The game has about twenty, and each one more makes a tile slower to read. */
const MAX_GLYPHS = 32;
/** The least that a position and the names of its fields add to a thing, as JSON. */
const THING_BYTES = 16;
/** The fields of a stamp, in order. A thing has its `at` here only if it is not on an open tile. */
const STAMP_FIELDS = [
  "kind",
  "id",
  "lock",
  "pair",
  "dir",
  "asleep",
  "at",
  "flipped",
  "variant",
] as const;

/** Each kind of flag has its own range of contexts, starting at these numbers. */
const [AS_WEST, AS_NORTH, WHICH_GLYPH, NEW_STAMP] = [0, 1 << 20, 2 << 20, -1];

/** A floor with sizes in place of its rows, and a count in place of its things. */
type FloorOutline = Omit<Floor, "rows" | "things"> & { rows: RowRun[]; things: number };
/** A run of rows that have the same length. */
type RowRun = [count: number, length: number];

export interface Outline {
  /** Every character of the rows, with rock first. */
  glyphs: string;
  /** The different things, in order of first use. A field that is not set is 0. */
  stamps: unknown[][];
  floors: FloorOutline[];
}

/**
 * An error with its own message for the visitor. Any other error means that the link is damaged.
 */
export class LimitError extends Error {}

export function encode(floors: Floor[]): { outline: Outline; coded: Uint8Array } {
  const writer = new Encoder();
  const glyphs = [...new Set([ROCK, ...floors.flatMap(({ rows }) => rows.join("").split(""))])];
  const stamps = new Map<string, number>();
  const outlines = floors.map((floor): FloorOutline => {
    const tiles = floor.rows.map((row) => row.split("").map((glyph) => glyphs.indexOf(glyph)));
    codeTiles(writer, tiles, glyphs.length);
    const open = openTiles(tiles);
    const places = new Map(open.map((spot, index) => [`${spot}`, index]));
    for (const thing of floor.things) {
      const place = places.get(`${thing.at}`);
      const key = JSON.stringify(
        stampOf(place === undefined ? thing : { ...thing, at: undefined }),
      );
      stamps.set(key, codeStamp(writer, stamps.size, stamps.get(key) ?? stamps.size));
      if (place !== undefined) writer.choice(open.length, place);
    }
    return { ...floor, rows: runsOf(floor.rows), things: floor.things.length };
  });
  writer.choice(END_MARKER_RANGE, END_MARKER);
  const outline = {
    glyphs: glyphs.join(""),
    stamps: [...stamps.keys()].map((key) => JSON.parse(key)),
    floors: outlines,
  };
  return { outline, coded: writer.finish() };
}

/**
 * Returns floors that are not yet validated. Only their sizes are checked here, before any work is
 * done.
 */
export function decode(outline: unknown, coded: Uint8Array): unknown[] {
  const { glyphs, stamps, floors } = checked(outline);
  const reader = new Decoder(coded);
  const weights = stamps.map((stamp) => JSON.stringify(stamp).length + THING_BYTES);
  let [seen, weight] = [0, 0];
  const decoded = floors.map((floor) => {
    const tiles = floor.rows.flatMap(([count, length]) =>
      Array.from({ length: count }, () => Array<number>(length).fill(0)),
    );
    codeTiles(reader, tiles, glyphs.length);
    const open = openTiles(tiles);
    const things: Partial<Thing>[] = [];
    while (things.length < floor.things) {
      const index = codeStamp(reader, seen, 0);
      const stamp = stamps[index];
      if (!stamp) throw new Error("There are more kinds of thing than the outline lists.");
      seen = Math.max(seen, index + 1);
      weight += weights[index] ?? 0;
      if (weight > MAX_BYTES) throw new LimitError(say("too_heavy"));
      const thing = thingOf(stamp);
      things.push({ at: thing.at ?? open[reader.choice(open.length, 0)], ...thing });
    }
    return { ...floor, rows: tiles.map((row) => row.map((tile) => glyphs[tile]).join("")), things };
  });
  if (reader.choice(END_MARKER_RANGE, 0) !== END_MARKER) throw new Error("The seal is broken.");
  return decoded;
}

function checked(value: unknown): Outline {
  const { glyphs, stamps, floors } = value as Outline;
  if (floors.length > MAX_FLOORS)
    throw new LimitError(say("too_many_floors", { most: MAX_FLOORS }));
  for (const { rows, things } of floors) {
    const sizes = [things, ...rows.map((run) => run[0]), ...rows.map((run) => run[1])];
    if (!sizes.every((size) => Number.isInteger(size) && size >= 0)) {
      throw new Error("A size is not a whole number.");
    }
    const height = rows.reduce((sum, [count]) => sum + count, 0);
    if (height > MAX_SIDE || rows.some(([, length]) => length > MAX_SIDE)) {
      throw new LimitError(say("too_wide", { most: MAX_SIDE }));
    }
    if (things > MAX_SIDE ** 2) throw new LimitError(say("too_heavy"));
  }
  if (typeof glyphs !== "string" || glyphs.length > MAX_GLYPHS || !stamps.every(Array.isArray)) {
    throw new Error("The outline has the wrong form.");
  }
  return { glyphs, stamps, floors };
}

/**
 * A tile usually equals the one to its west or north. Its neighbours are the context that predicts
 * whether it does.
 */
function codeTiles(coder: Coder, tiles: number[][], glyphs: number): void {
  tiles.forEach((row, y) => {
    const [above = [], higher = []] = [tiles[y - 1], tiles[y - 2]];
    for (let x = 0; x < row.length; x++) {
      const [tile = 0, west = 0, north = 0] = [row[x], row[x - 1], above[x]];
      const around = [north, above[x - 1], above[x + 1], row[x - 2], higher[x], above[x + 2]];
      let pattern = west === 0 ? 1 : 0;
      for (const other of around) pattern = pattern * 2 + ((other ?? 0) === west ? 1 : 0);
      if (coder.flag(AS_WEST + pattern, tile === west)) row[x] = west;
      else if (north !== west && coder.flag(AS_NORTH + pattern, tile === north)) row[x] = north;
      else row[x] = codeOtherGlyph(coder, glyphs, west, north, tile);
    }
  });
}

function codeOtherGlyph(
  coder: Coder,
  glyphs: number,
  west: number,
  north: number,
  tile: number,
): number {
  for (let glyph = 0; glyph < glyphs; glyph++) {
    if (glyph === west || glyph === north) continue;
    if (coder.flag(WHICH_GLYPH + west * MAX_GLYPHS + glyph, tile === glyph)) return glyph;
  }
  throw new Error("A tile has no glyph.");
}

/** Codes a stamp's index, which is either the next new one or one of the `seen` earlier ones. */
function codeStamp(coder: Coder, seen: number, index: number): number {
  return coder.flag(NEW_STAMP, index === seen) ? seen : coder.choice(seen, index);
}

function stampOf(thing: Partial<Thing>): unknown[] {
  // Variants count from 0, which here means "not set", so each is written as one more.
  const variant = typeof thing.variant === "number" ? thing.variant + 1 : 0;
  const values = STAMP_FIELDS.map((field) => (field === "variant" ? variant : thing[field] || 0));
  return values.slice(0, values.findLastIndex((value) => value !== 0) + 1);
}

function thingOf(stamp: unknown[]): Partial<Thing> {
  const thing: Partial<Thing> = Object.fromEntries(
    STAMP_FIELDS.flatMap((field, i) => (stamp[i] ? [[field, stamp[i]]] : [])),
  );
  return thing.variant ? { ...thing, variant: thing.variant - 1 } : thing;
}

/**
 * Returns a thing as it comes back from a link, with only the fields that the game reads and that
 * are set.
 */
export function plainThing(thing: Thing): Thing {
  return { kind: thing.kind, at: thing.at, ...thingOf(stampOf(thing)) };
}

function runsOf(rows: string[]): RowRun[] {
  const runs: RowRun[] = [];
  for (const { length } of rows) {
    const last = runs.at(-1);
    if (last?.[1] === length) last[0]++;
    else runs.push([1, length]);
  }
  return runs;
}

function openTiles(tiles: number[][]): Coords[] {
  return tiles.flatMap((row, y) =>
    row.flatMap((tile, x): Coords[] => (tile === 0 ? [] : [[x, y]])),
  );
}
