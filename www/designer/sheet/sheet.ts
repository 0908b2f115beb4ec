// A sheet is plain data and is never changed in place. Edits spread what they copy, so that
// fields unknown to the page survive at every level.

import type { Area, Point } from "../../map/drawing/shapes.ts";

export const MOST_SIDE = 256;
export const MOST_FLOORS = 30;
export const MOST_BYTES = 4 * 1024 * 1024;
export const MOST_DEPTH = 15;
export const MOST_NAME = 80;
export const [ROCK, FLOOR] = ["#", "."];

export const DIRS = ["north", "east", "south", "west"] as const;
export const ZONE_KINDS = ["plain", "safe", "home"] as const;

export type Dir = (typeof DIRS)[number];
export type ZoneKind = (typeof ZONE_KINDS)[number];
export type Lock = "key" | "switch" | "valve" | "braziers" | "keeper";
export type Spot = [x: number, y: number];

/** A thing that has no place yet. */
export interface Stamp {
  kind: string;
  id?: string;
  lock?: Lock;
  pair?: number;
  dir?: Dir;
  asleep?: boolean;
}

export interface Thing extends Stamp {
  at: Spot;
}

export interface Trigger {
  says: string;
  rule: string;
}

export interface Zone {
  name: string;
  kind: ZoneKind;
  from: Spot;
  to: Spot;
  triggers: Trigger[];
}

export interface Readable {
  name: string;
  text: string;
}

export interface Row {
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
  weather?: string;
  rows: string[];
  things: Thing[];
  zones: Zone[];
  readables: Record<string, Readable>;
}

export interface Sheet extends Floor {
  id: string;
  rev: number;
  draftNote: string;
  manifest: Row[];
  /** The fields that stood beside `sheets` in the file that it came from. */
  $file?: Record<string, unknown>;
  /** Its dungeon's name in that file, if it has another here. Later floors follow it by this. */
  $importedAs?: string;
}

/** Leaves out the author's notes, and whatever the game would not read. */
export function floorOf(sheet: Floor): Floor {
  const { format, name, dungeon, floor, depth, weather, rows, things, zones, readables } = sheet;
  const played = { format, name, dungeon, floor, depth, rows, things, zones, readables };
  return weather ? { ...played, weather } : played;
}

/** Which dungeon a sheet is in, and where. */
export type Place = Pick<Sheet, "dungeon" | "floor" | "$importedAs">;

export function placedAt(sheet: Sheet, { dungeon, floor, $importedAs }: Place): Sheet {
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

export function pointOf([x, y]: Spot): Point {
  return { x, y };
}

export function spotOf({ x, y }: Point): Spot {
  return [x, y];
}

export function thingAt({ things }: Floor, { x, y }: Point): Thing | undefined {
  return things.find(({ at }) => at[0] === x && at[1] === y);
}

export function isPaired(one: Stamp, other: Stamp): boolean {
  return !!one.lock && one.lock === other.lock && (one.pair ?? 0) === (other.pair ?? 0);
}
