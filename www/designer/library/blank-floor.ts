import { say } from "../designer-content.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import { type Floor, ROCK, type Sheet } from "../sheet/sheet.ts";

const [BLANK_WIDTH, BLANK_HEIGHT] = [32, 40];

export function blankFloor(depth: number): Floor {
  const rows = Array.from({ length: BLANK_HEIGHT }, () => ROCK.repeat(BLANK_WIDTH));
  const empty = { things: [], zones: [], readables: {} };
  return { format: 1, name: "", dungeon: "", floor: 1, depth, rows, ...empty };
}

/** Whether this is the blank sheet that an empty library opens on, still unedited. */
export function isPlaceholder(sheet: Sheet): boolean {
  if (sheet.rev !== 1 || sheet.dungeon !== say("untitled")) return false;
  const { id, rev, dungeon } = sheet;
  const name = say("floor_number", { floor: 1 });
  return deepEqual(sheet, {
    ...blankFloor(1),
    id,
    rev,
    dungeon,
    name,
    draftNote: "",
    manifest: [],
  });
}
