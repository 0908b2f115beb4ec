// Validates sheets that come from files and links. It checks only what the page relies on to draw
// and edit them, and leaves the rest to the core's review.

import { say } from "../designer-content.ts";
import { isRecord } from "./plain-data.ts";
import { type Floor, MAX_SIDE, type Sheet, ZONE_KINDS } from "./sheet.ts";

type Fields = Record<string, unknown>;
type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isInteger: Check = Number.isSafeInteger;
const isCoords: Check = (value) =>
  Array.isArray(value) && value.length === 2 && value.every(isInteger);
const optional =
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

const FLOOR_CHECKS: Record<keyof Floor, Check> = {
  format: isInteger,
  name: isText,
  dungeon: isText,
  floor: Number.isInteger,
  depth: isInteger,
  network: optional(isText),
  weather: optional(isText),
  rows: listOf(isText),
  things: listOf(
    having({
      at: isCoords,
      kind: isText,
      id: optional(isText),
      lock: optional(isText),
      pair: optional(isInteger),
      dir: optional(isText),
    }),
  ),
  zones: listOf(
    having({
      name: optional(isText),
      kind: optional((kind) => ZONE_KINDS.some((known) => known === kind)),
      from: isCoords,
      to: isCoords,
      triggers: optional(listOf(having({ says: optional(isText), rule: optional(isText) }))),
    }),
  ),
  readables: (value) =>
    isRecord(value) &&
    Object.values(value).every(having({ name: optional(isText), text: optional(isText) })),
};

const SHEET_CHECKS: Record<Exclude<keyof Sheet, keyof Floor>, Check> = {
  id: isText,
  rev: Number.isInteger,
  draftNote: isText,
  manifest: listOf(having({ need: optional(isText) })),
  $file: optional(isRecord),
  $importedAs: optional(isText),
};

/**
 * Fills in defaults. Throws a message for the author if a field has the wrong type or is too big.
 */
export function asFloor(value: unknown): Floor {
  if (!isRecord(value)) throw new Error(say("not_a_sheet"));
  const name = value.id ?? say("floor_number", { floor: 1 });
  const defaults = { format: 1, name, dungeon: name, floor: 1, depth: 1 };
  const empty = { rows: [], things: [], zones: [], readables: {} };
  const floor = checked<Floor>(value, { ...defaults, ...empty }, FLOOR_CHECKS);
  if (floor.rows.length > MAX_SIDE || floor.rows.some((row) => row.length > MAX_SIDE)) {
    throw new Error(say("too_wide", { most: MAX_SIDE }));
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
  return checked<Sheet>(
    { ...asFloor(value) },
    { rev: 0, draftNote: "", manifest: [] },
    SHEET_CHECKS,
  );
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
