// The limits that an edit may not pass. The core and the file reader have the same limits, and
// tests/core/designer-limits.test.mjs compares these with the core's.

import { say } from "../designer-content.ts";
import { MAX_BYTES, MAX_FLOORS, MAX_NAME_LENGTH, type Sheet, type Thing } from "./sheet.ts";

/** A file's own fields and brackets need a little room too. */
const MAX_DUNGEON_BYTES = MAX_BYTES - 1024;
const FIXTURES =
  "start exit bars bone_key sign mouth shortcut gate opener lever grille ledge secret_wall".split(
    " ",
  );
const BOARD_PIECES = "boulder chamber_brazier lamp crystal lens sluice".split(" ");

interface Limit {
  most: number;
  /** The size of each part of a sheet that the limit applies to. */
  sizes(sheet: Sheet): number[];
}

function countOf(isOne: (thing: Thing) => boolean): Limit["sizes"] {
  return ({ things }) => [things.filter(isOne).length];
}

function lengthsOf(most: number, textsOf: (sheet: Sheet) => string[]): Limit {
  // Counting code points is slow, and a text never has more of them than its `length`.
  const sizeOf = (text: string): number => (text.length > most ? [...text].length : 0);
  return { most, sizes: (sheet) => textsOf(sheet).map(sizeOf) };
}

function isCreature({ kind, lock }: Thing): boolean {
  return kind === "monster" || kind === "guardian" || (kind === "opener" && lock === "keeper");
}

const LIMITS: Record<string, Limit> = {
  things: { most: 1500, sizes: ({ things }) => [things.length] },
  creatures: { most: 100, sizes: countOf(isCreature) },
  fixtures: { most: 200, sizes: countOf(({ kind }) => FIXTURES.includes(kind)) },
  board_pieces: { most: 200, sizes: countOf(({ kind }) => BOARD_PIECES.includes(kind)) },
  tercos: { most: 100, sizes: countOf(({ kind }) => kind === "terco") },
  camps: { most: 8, sizes: countOf(({ kind }) => kind === "camp") },
  zones: { most: 64, sizes: ({ zones }) => [zones.length] },
  triggers: { most: 8, sizes: ({ zones }) => zones.map(({ triggers }) => triggers.length) },
  readables: { most: 500, sizes: ({ readables }) => [Object.keys(readables).length] },
  name: lengthsOf(MAX_NAME_LENGTH, (sheet) =>
    [sheet, ...sheet.zones, ...Object.values(sheet.readables)].map(({ name }) => name),
  ),
  trigger: lengthsOf(500, ({ zones }) =>
    zones.flatMap(({ triggers }) => triggers).flatMap(({ says, rule }) => [says, rule]),
  ),
  text: lengthsOf(20_000, ({ readables }) => Object.values(readables).map(({ text }) => text)),
};

const byteSizes = new WeakMap<object, number>();

/** The size of a value as compact JSON. It is remembered, since sheets are never changed in place. */
export function bytesOf(value: object): number {
  const bytes = byteSizes.get(value) ?? new TextEncoder().encode(JSON.stringify(value)).length;
  byteSizes.set(value, bytes);
  return bytes;
}

/**
 * Throws a message for the author if an edit to one of `floors` passes a limit. A sheet that is
 * already over one may be edited in any way that does not make it worse, so that it can be
 * repaired.
 */
export function checkEdit(before: Sheet, after: Sheet, floors: Sheet[]): void {
  for (const [name, { most, sizes }] of Object.entries(LIMITS)) {
    const excess = (sheet: Sheet): number =>
      sizes(sheet).reduce((sum, size) => sum + Math.max(0, size - most), 0);
    if (excess(after) > excess(before)) throw new Error(say(`limit_${name}`, { most }));
  }
  const others = floors.filter(({ id }) => id !== before.id);
  if (bytesOf(after) > bytesOf(before)) checkBytes([...others, after]);
}

/** Throws a message for the author if the dungeon of these `floors` has no room for one more. */
export function checkNewFloor(floors: Sheet[], added: Sheet): void {
  if (floors.length >= MAX_FLOORS) throw new Error(say("too_many_floors", { most: MAX_FLOORS }));
  if (floors.length > 0) checkBytes([...floors, added]);
}

function checkBytes(floors: Sheet[]): void {
  const bytes = floors.reduce((sum, sheet) => sum + bytesOf(sheet), 0);
  if (bytes > MAX_DUNGEON_BYTES) throw new Error(say("limit_bytes"));
}
