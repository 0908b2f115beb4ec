// The gate for data from outside. It checks only what the page relies on to draw and edit a sheet;
// whether the sheet makes sense is for the core's review.

import { say } from "../designer-content.ts";
import { type Floor, MOST_SIDE, type Sheet, ZONE_KINDS } from "./sheet.ts";

type Fields = Record<string, unknown>;
type Check = (value: unknown) => boolean;

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const isText: Check = (value) => typeof value === "string";
const isWhole: Check = Number.isSafeInteger;
const isSpot: Check = (value) => Array.isArray(value) && value.length === 2 && value.every(isWhole);
const maybe =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const having =
  (checks: Record<string, Check>): Check =>
  (value) =>
    isRecord(value) && Object.entries(checks).every(([name, check]) => check(value[name]));

const FLOOR: Record<keyof Floor, Check> = {
  format: isWhole,
  name: isText,
  dungeon: isText,
  floor: Number.isInteger,
  depth: isWhole,
  weather: maybe(isText),
  rows: listOf(isText),
  things: listOf(
    having({
      at: isSpot,
      kind: isText,
      id: maybe(isText),
      lock: maybe(isText),
      pair: maybe(isWhole),
      dir: maybe(isText),
    }),
  ),
  zones: listOf(
    having({
      name: maybe(isText),
      kind: maybe((kind) => ZONE_KINDS.some((known) => known === kind)),
      from: isSpot,
      to: isSpot,
      triggers: maybe(listOf(having({ says: maybe(isText), rule: maybe(isText) }))),
    }),
  ),
  readables: (value) =>
    isRecord(value) &&
    Object.values(value).every(having({ name: maybe(isText), text: maybe(isText) })),
};

const NOTES: Record<Exclude<keyof Sheet, keyof Floor>, Check> = {
  id: isText,
  rev: Number.isInteger,
  draftNote: isText,
  manifest: listOf(having({ need: maybe(isText) })),
  $file: maybe(isRecord),
  $importedAs: maybe(isText),
};

/** Fills in what is missing. Throws a sentence if a field has the wrong shape or is too big. */
export function asFloor(value: unknown): Floor {
  if (!isRecord(value)) throw new Error(say("not_a_sheet"));
  const name = value.id ?? say("floor_number", { floor: 1 });
  const defaults = { format: 1, name, dungeon: name, floor: 1, depth: 1 };
  const empty = { rows: [], things: [], zones: [], readables: {} };
  const floor = checked<Floor>(value, { ...defaults, ...empty }, FLOOR);
  if (floor.rows.length > MOST_SIDE || floor.rows.some((row) => row.length > MOST_SIDE)) {
    throw new Error(say("too_wide", { most: MOST_SIDE }));
  }
  const zones = floor.zones.map((zone) => ({
    ...zone,
    name: zone.name ?? "",
    kind: zone.kind ?? "plain",
    triggers: (zone.triggers ?? []).map((one) => ({
      ...one,
      says: one.says ?? "",
      rule: one.rule ?? "",
    })),
  }));
  const readables = Object.entries(floor.readables).map(([id, one]) => [
    id,
    { ...one, name: one.name ?? "", text: one.text ?? "" },
  ]);
  return { ...floor, zones, readables: Object.fromEntries(readables) };
}

export function asSheet(value: unknown): Sheet {
  return checked<Sheet>({ ...asFloor(value) }, { rev: 0, draftNote: "", manifest: [] }, NOTES);
}

function checked<T>(value: Fields, defaults: Fields, checks: Record<string, Check>): T {
  const filled = { ...value };
  for (const [field, otherwise] of Object.entries(defaults)) filled[field] ??= otherwise;
  for (const [field, check] of Object.entries(checks)) {
    const given = filled[field];
    if (check(given)) continue;
    const isList = Array.isArray(given) && check([]);
    const number = isList ? given.findIndex((item) => !check([item])) + 1 : 0;
    throw new Error(number > 0 ? say("bad_item", { field, number }) : say("bad_field", { field }));
  }
  return filled as T;
}

/** Whether two values hold the same data, whatever the order of their fields. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, i) => isSame(item, other[i]));
  }
  if (!isRecord(one) || !isRecord(other)) return false;
  return Object.keys({ ...one, ...other }).every((field) => isSame(one[field], other[field]));
}
