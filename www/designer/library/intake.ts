// What becomes of each sheet, and each update, that is imported.

import { say } from "../designer-content.ts";
import { freshId, looksLike, spelledAs } from "../sheet/names.ts";
import { isSame } from "../sheet/shape.ts";
import { MOST_FLOORS, placedAt, type Sheet } from "../sheet/sheet.ts";
import { isPlaceholder } from "./blank.ts";
import type { Shelf } from "./library.ts";
import {
  type Arrival,
  dungeonsOf,
  dungeonWithRoom,
  isPlacedHere,
  placeFloors,
} from "./placement.ts";

/** An entry of the manifest tool's batch.json. */
export interface Update {
  id: string;
  base_rev: number;
  update: Pick<Sheet, "manifest" | "draftNote" | "rev">;
}

export interface Receipt {
  outcome: "added" | "updated" | "unchanged" | "refused";
  name: string;
  why: string;
  /** The sheet on the shelf that this is about. */
  id?: string;
  /** An older copy, which waits for the author's word. */
  held?: Sheet;
}

function about({ id, name, dungeon }: Sheet): Pick<Receipt, "id" | "name"> {
  return { id, name: name === dungeon ? name : `${dungeon}: ${name}` };
}

/** Takes the sheets of several files, a dungeon at a time. */
export function takeFiles(shelf: Shelf, files: Arrival[][]): Receipt[] {
  const dungeons = dungeonsOf(shelf, files);
  const arriving = dungeons.flatMap(({ floors }) => floors.map(({ sheet }) => sheet));
  dropPlaceholder(shelf, arriving);
  return dungeons.flatMap((dungeon) =>
    placeFloors(shelf, dungeon, arriving).map((arrival) => takeSheet(shelf, arrival)),
  );
}

/** The blank that an empty library opens on must not hold a name against the author's own backup. */
function dropPlaceholder(shelf: Shelf, arriving: Sheet[]): void {
  const [blank, another] = [...shelf.values()].filter(({ dungeon }) => dungeon === say("untitled"));
  if (!blank || another || !isPlaceholder(blank)) return;
  if (arriving.some(({ id }) => id === blank.id)) return;
  const isInTheWay = ({ dungeon }: Sheet): boolean => shelf.size === 1 || dungeon === blank.dungeon;
  if (arriving.some(isInTheWay)) shelf.delete(blank.id);
}

function takeSheet(shelf: Shelf, { sheet, isBackup }: Arrival): Receipt {
  const ours = shelf.get(sheet.id);
  if (!ours || sheet.rev > ours.rev) {
    return (isBackup ? shelve : shelveIfRoom)(shelf, sheet, ours ? "updated" : "added");
  }
  const name = looksLike(sheet.name, ours.name) ? ours.name : sheet.name;
  const dungeon = isPlacedHere(ours, sheet) ? ours.dungeon : sheet.dungeon;
  const { rev, $file, $importedAs } = ours;
  if (isSame({ ...sheet, name, dungeon, rev, $file, $importedAs }, ours)) {
    // The fields beside the sheets are no part of a sheet, so they come without a new revision.
    if (sheet.$file && sheet.rev === rev) shelf.set(ours.id, { ...ours, $file: sheet.$file });
    return { ...about(ours), outcome: "unchanged", why: say("same_copy") };
  }
  const revisions = { theirs: sheet.rev, ours: ours.rev };
  const why = sheet.rev < ours.rev ? say("older_copy", revisions) : say("rival_copy", revisions);
  return { ...about(ours), outcome: "refused", why, held: sheet };
}

/** The revision still rises, so that a batch made for the copy that is lost is refused. */
export function overwrite(shelf: Shelf, sheet: Sheet): Receipt {
  const rev = Math.max(sheet.rev, shelf.get(sheet.id)?.rev ?? 0) + 1;
  return shelveIfRoom(shelf, { ...sheet, rev }, "updated");
}

/**
 * The copy goes to a dungeon of copies, so that the original's floors are not doubled. That one has
 * room for the dungeon's other floors which are `waiting` for the author's word.
 */
export function keepBoth(shelf: Shelf, sheet: Sheet, waiting: Sheet[]): Receipt {
  const name = say("copy_of", { name: sheet.dungeon });
  const floors = [sheet, ...waiting.filter(({ dungeon }) => dungeon === sheet.dungeon)];
  const dungeon = dungeonWithRoom([...shelf.values()], name, floors, []);
  const $importedAs = looksLike(dungeon, name) ? undefined : name;
  const copy = placedAt(sheet, { dungeon, floor: sheet.floor, $importedAs });
  return shelveIfRoom(shelf, { ...copy, id: freshId(sheet.name) }, "added");
}

export function takeUpdate(shelf: Shelf, { id, base_rev, update }: Update): Receipt {
  const ours = shelf.get(id) ?? shelf.get(spelledAs(id, [...shelf.keys()]));
  if (!ours) return { outcome: "refused", name: id, why: say("no_such_sheet") };
  const { manifest, draftNote, rev } = update;
  const updated = { ...ours, manifest, draftNote, rev };
  if (isSame(updated, ours)) {
    return { ...about(ours), outcome: "unchanged", why: say("update_taken") };
  }
  if (ours.rev !== base_rev) {
    const why = say("edited_since", { theirs: base_rev, ours: ours.rev });
    return { ...about(ours), outcome: "refused", why };
  }
  return shelve(shelf, { ...updated, rev: Math.max(rev, ours.rev + 1) }, "updated");
}

function shelveIfRoom(shelf: Shelf, sheet: Sheet, outcome: "added" | "updated"): Receipt {
  const others = [...shelf.values()].filter(
    ({ id, dungeon }) => dungeon === sheet.dungeon && id !== sheet.id,
  );
  if (others.length >= MOST_FLOORS && shelf.get(sheet.id)?.dungeon !== sheet.dungeon) {
    const why = say("too_many_floors", { most: MOST_FLOORS });
    return { name: about(sheet).name, outcome: "refused", why };
  }
  return shelve(shelf, sheet, outcome);
}

function shelve(shelf: Shelf, sheet: Sheet, outcome: "added" | "updated"): Receipt {
  shelf.set(sheet.id, sheet);
  return { ...about(sheet), outcome, why: say("revision", { rev: sheet.rev }) };
}
