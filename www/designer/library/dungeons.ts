// The operations that involve several sheets: adding, ordering and moving floors, and naming their
// dungeon.

import { say } from "../designer-content.ts";
import { checkNewFloor } from "../sheet/limits.ts";
import { freeName, freshId, looksLike } from "../sheet/names.ts";
import { type Floor, placedAt, type Sheet } from "../sheet/sheet.ts";
import type { Library } from "./library.ts";

/** Puts a floor at the bottom of a dungeon, or of a new one, and gives its id. */
export function addFloor(library: Library, drawn: Floor, into: string | null): string {
  const dungeon = into ?? freeName(say("untitled"), library.dungeons);
  const floors = library.floorsOf(dungeon);
  const last = floors.at(-1);
  const floor = (last?.floor ?? 0) + 1;
  const name = drawn.name || say("floor_number", { floor });
  const notes = { draftNote: "", manifest: [], ...(last?.$file && { $file: last.$file }) };
  const sheet = { ...notes, ...drawn, id: freshId(name), rev: 0, name, dungeon, floor };
  checkNewFloor(floors, sheet);
  library.save(sheet);
  return sheet.id;
}

export function shiftFloor(library: Library, sheet: Sheet, by: 1 | -1): void {
  const floors = library.floorsOf(sheet.dungeon);
  const index = floors.findIndex(({ id }) => id === sheet.id);
  const order = floors.toSpliced(index, 1).toSpliced(Math.max(0, index + by), 0, sheet);
  order.forEach((one, i) => {
    if (one.floor !== i + 1) library.save({ ...one, floor: i + 1 });
  });
}

/**
 * Moves a floor to another dungeon, or to a new one, and gives that dungeon's name. The floor keeps
 * its number if that is free, so that floors which were split up come together in order.
 */
export function moveFloor(library: Library, sheet: Sheet, into: string | null): string {
  const dungeon = into ?? freeName(say("untitled"), library.dungeons);
  const floors = library.floorsOf(dungeon);
  checkNewFloor(floors, sheet);
  const isTaken = floors.some(({ floor }) => floor === sheet.floor);
  const floor = isTaken ? (floors.at(-1)?.floor ?? 0) + 1 : sheet.floor;
  library.save(placedAt(sheet, { dungeon, floor }));
  return dungeon;
}

/** Returns why the dungeon called `old` cannot have this name, or null if it can. */
export function nameRefusal(library: Library, old: string, name: string): string | null {
  if (!name) return say("name_needed");
  const clash = library.dungeons.find((one) => one !== old && looksLike(one, name));
  return clash === undefined ? null : say("name_taken", { name: clash });
}

export function renameDungeon(library: Library, old: string, dungeon: string): void {
  if (dungeon === old) return;
  for (const sheet of library.floorsOf(old)) library.save({ ...sheet, dungeon });
}
