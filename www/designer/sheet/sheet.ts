// A sheet is plain data and is never changed in place. Edits spread what they copy, so that
// fields unknown to the page survive at every level.

import type { Area, Point } from "../../map/drawing/shapes.ts";

export const MAX_SIDE = 256;
export const MAX_FLOORS = 30;
export const MAX_BYTES = 4 * 1024 * 1024;
export const MAX_DEPTH = 15;
export const MAX_NAME_LENGTH = 80;
export const ROCK = "#";
export const FLOOR = ".";

export const DIRS = ["north", "east", "south", "west"] as const;
export const ZONE_KINDS = ["plain", "safe", "home"] as const;

export type Dir = (typeof DIRS)[number];
export type ZoneKind = (typeof ZONE_KINDS)[number];
export type Lock =
  "key" | "switch" | "valve" | "braziers" | "keeper" | "chamber" | "levers" | "two_doors" | "flood";
export type Coords = [x: number, y: number];

/** A thing without a position, which the Place tool stamps onto the sheet. */
export interface Stamp {
  kind: string;
  id?: string;
  lock?: Lock;
  pair?: number;
  dir?: Dir;
  asleep?: boolean;
  /** A thing that has two states starts in the second. */
  flipped?: boolean;
  /** In a set piece, the one variant that has this thing. */
  variant?: number;
}

export interface Thing extends Stamp {
  at: Coords;
}

export interface Trigger {
  says: string;
  rule: string;
}

export interface Zone {
  name: string;
  kind: ZoneKind;
  from: Coords;
  to: Coords;
  triggers: Trigger[];
}

export interface Readable {
  name: string;
  text: string;
}

export interface ManifestRow {
  need: string;
  have: boolean;
  ref?: string | string[] | null;
}

/** The part of a sheet that the game plays. */
export interface Floor {
  format: number;
  name: string;
  dungeon: string;
  floor: number;
  depth: number;
  /** Which of the two networks of its depth it is in. Without it, the floor is in the first. */
  network?: string;
  weather?: string;
  rows: string[];
  things: Thing[];
  zones: Zone[];
  readables: Record<string, Readable>;
}

/** One drawn floor, with the id, revision and notes that its author keeps. See docs/sheets.md. */
export interface Sheet extends Floor {
  id: string;
  rev: number;
  draftNote: string;
  manifest: ManifestRow[];
  /** The fields that stood beside `sheets` in the file that it came from. */
  $file?: Record<string, unknown>;
  /**
   * The dungeon's name in that file, if the import renamed it. Floors imported later use it to
   * follow.
   */
  $importedAs?: string;
}

/** Returns only the fields that the game reads, without the author's notes. */
export function floorOf(sheet: Floor): Floor {
  const { format, name, dungeon, floor, depth, rows, things, zones, readables } = sheet;
  const played = { format, name, dungeon, floor, depth, rows, things, zones, readables };
  const { network, weather } = sheet;
  return { ...played, ...(network && { network }), ...(weather && { weather }) };
}

/** A sheet's dungeon, and its floor number there. */
export type DungeonPosition = Pick<Sheet, "dungeon" | "floor" | "$importedAs">;

export function placedAt(sheet: Sheet, { dungeon, floor, $importedAs }: DungeonPosition): Sheet {
  const { $importedAs: _, ...placed } = { ...sheet, dungeon, floor };
  return $importedAs === undefined ? placed : { ...placed, $importedAs };
}

export function boundsOf({ rows }: Floor): Area {
  const right = Math.max(0, ...rows.map((row) => row.length));
  return { left: 0, top: 0, right, bottom: rows.length };
}

/** A space, like anything past the end of a row, is rock. */
export function glyphAt({ rows }: Floor, { x, y }: Point): string {
  const glyph = rows[y]?.[x] ?? ROCK;
  return glyph === " " ? ROCK : glyph;
}

export function pointOf([x, y]: Coords): Point {
  return { x, y };
}

export function coordsOf({ x, y }: Point): Coords {
  return [x, y];
}

export function thingAt({ things }: Floor, { x, y }: Point): Thing | undefined {
  return things.find(({ at }) => at[0] === x && at[1] === y);
}

export function isPaired(one: Stamp, other: Stamp): boolean {
  return !!one.lock && one.lock === other.lock && (one.pair ?? 0) === (other.pair ?? 0);
}
