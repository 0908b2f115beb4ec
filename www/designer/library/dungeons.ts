// What involves several sheets: making floors, ordering them and naming their dungeon.

import { say } from "../designer-content.ts";
import { type Floor, freeName, MOST_FLOORS, ROCK, type Sheet, slugOf } from "../sheet/sheet.ts";
import type { Library } from "./library.ts";

const [BLANK_WIDTH, BLANK_HEIGHT] = [32, 40];

export function blankFloor(depth: number): Floor {
  const rows = Array.from({ length: BLANK_HEIGHT }, () => ROCK.repeat(BLANK_WIDTH));
  const empty = { things: [], zones: [], readables: {} };
  return { format: 1, name: "", dungeon: "", floor: 1, depth, rows, ...empty };
}

/** The random part keeps two authors' sheets from being taken for copies of each other. */
export function freshId(name: string): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${slugOf(name, "sheet")}-${random.toString(36)}`;
}

/** Puts a floor at the bottom of a dungeon, or of a new one, and gives its id. */
export function addFloor(library: Library, drawn: Floor, into: string | null): string {
  const dungeon = into ?? freeName(say("untitled"), library.dungeons);
  const floors = library.floorsOf(dungeon);
  if (floors.length >= MOST_FLOORS) throw new Error(say("too_many_floors", { most: MOST_FLOORS }));
  const floor = (floors.at(-1)?.floor ?? 0) + 1;
  const name = drawn.name || say("floor_number", { floor });
  const id = freshId(name);
  library.save({ draftNote: "", manifest: [], ...drawn, id, rev: 0, name, dungeon, floor });
  return id;
}

export function shiftFloor(library: Library, sheet: Sheet, by: 1 | -1): void {
  const floors = library.floorsOf(sheet.dungeon);
  const index = floors.findIndex(({ id }) => id === sheet.id);
  const order = floors.toSpliced(index, 1).toSpliced(Math.max(0, index + by), 0, sheet);
  order.forEach((one, i) => {
    if (one.floor !== i + 1) library.save({ ...one, floor: i + 1 });
  });
}

export function renameDungeon(library: Library, old: string, dungeon: string): void {
  if (dungeon === old) return;
  if (!dungeon) throw new Error(say("name_needed"));
  if (library.dungeons.includes(dungeon)) throw new Error(say("name_taken", { name: dungeon }));
  for (const sheet of library.floorsOf(old)) library.save({ ...sheet, dungeon });
}
