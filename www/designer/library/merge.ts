// Merges imported sheets and batch updates into the library, and reports what became of each.

import { say } from "../designer-content.ts";
import { freshId, looksLike, spelledAs } from "../sheet/names.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import { MAX_FLOORS, placedAt, type Sheet } from "../sheet/sheet.ts";
import { isPlaceholder } from "./blank-floor.ts";
import {
  dungeonWithRoom,
  groupByDungeon,
  type ImportedSheet,
  isPlacedHere,
  placeFloors,
} from "./placement.ts";
import type { SheetMap } from "./sheet-map.ts";

/** An entry of the manifest tool's batch.json. */
export interface BatchUpdate {
  id: string;
  base_rev: number;
  update: Pick<Sheet, "manifest" | "draftNote" | "rev">;
}

export interface ImportResult {
  outcome: "added" | "updated" | "unchanged" | "refused";
  name: string;
  why: string;
  /** The id of the library's sheet that this is about. */
  id?: string;
  /** The imported copy, if it was refused as older and the author may still choose to take it. */
  conflicting?: Sheet;
}

function labelOf({ id, name, dungeon }: Sheet): Pick<ImportResult, "id" | "name"> {
  return { id, name: name === dungeon ? name : `${dungeon}: ${name}` };
}

/** Merges the sheets of several files, one dungeon at a time. */
export function mergeFiles(sheetsById: SheetMap, files: ImportedSheet[][]): ImportResult[] {
  const dungeons = groupByDungeon(sheetsById, files);
  const incoming = dungeons.flatMap(({ floors }) => floors.map(({ sheet }) => sheet));
  dropPlaceholder(sheetsById, incoming);
  return dungeons.flatMap((dungeon) =>
    placeFloors(sheetsById, dungeon, incoming).map((imported) => mergeSheet(sheetsById, imported)),
  );
}

/**
 * Deletes the automatic blank sheet, which would otherwise force the author's own backup to be
 * renamed.
 */
function dropPlaceholder(sheetsById: SheetMap, incoming: Sheet[]): void {
  const [blank, another] = [...sheetsById.values()].filter(
    ({ dungeon }) => dungeon === say("untitled"),
  );
  if (!blank || another || !isPlaceholder(blank)) return;
  if (incoming.some(({ id }) => id === blank.id)) return;
  const isInTheWay = ({ dungeon }: Sheet): boolean =>
    sheetsById.size === 1 || dungeon === blank.dungeon;
  if (incoming.some(isInTheWay)) sheetsById.delete(blank.id);
}

function mergeSheet(sheetsById: SheetMap, { sheet, isBackup }: ImportedSheet): ImportResult {
  const ours = sheetsById.get(sheet.id);
  if (!ours || sheet.rev > ours.rev) {
    return (isBackup ? put : putIfRoom)(sheetsById, sheet, ours ? "updated" : "added");
  }
  const name = looksLike(sheet.name, ours.name) ? ours.name : sheet.name;
  const dungeon = isPlacedHere(ours, sheet) ? ours.dungeon : sheet.dungeon;
  const { rev, $file, $importedAs } = ours;
  if (deepEqual({ ...sheet, name, dungeon, rev, $file, $importedAs }, ours)) {
    // The fields beside the sheets are no part of a sheet, so they come without a new revision.
    if (sheet.$file && sheet.rev === rev) sheetsById.set(ours.id, { ...ours, $file: sheet.$file });
    return { ...labelOf(ours), outcome: "unchanged", why: say("same_copy") };
  }
  const revisions = { theirs: sheet.rev, ours: ours.rev };
  const why = sheet.rev < ours.rev ? say("older_copy", revisions) : say("rival_copy", revisions);
  return { ...labelOf(ours), outcome: "refused", why, conflicting: sheet };
}

/**
 * Replaces the library's copy. The revision rises, so that a batch made for the old copy is
 * refused.
 */
export function overwrite(sheetsById: SheetMap, sheet: Sheet): ImportResult {
  const rev = Math.max(sheet.rev, sheetsById.get(sheet.id)?.rev ?? 0) + 1;
  return putIfRoom(sheetsById, { ...sheet, rev }, "updated");
}

/**
 * Adds the sheet to a separate dungeon of copies, so that the original's floors are not doubled.
 * That dungeon also has room for the other conflicting floors, which are in `waiting`.
 */
export function keepBoth(sheetsById: SheetMap, sheet: Sheet, waiting: Sheet[]): ImportResult {
  const name = say("copy_of", { name: sheet.dungeon });
  const floors = [sheet, ...waiting.filter(({ dungeon }) => dungeon === sheet.dungeon)];
  const dungeon = dungeonWithRoom([...sheetsById.values()], name, floors, []);
  const $importedAs = looksLike(dungeon, name) ? undefined : name;
  const copy = placedAt(sheet, { dungeon, floor: sheet.floor, $importedAs });
  return putIfRoom(sheetsById, { ...copy, id: freshId(sheet.name) }, "added");
}

export function applyUpdate(
  sheetsById: SheetMap,
  { id, base_rev, update }: BatchUpdate,
): ImportResult {
  const ours = sheetsById.get(id) ?? sheetsById.get(spelledAs(id, [...sheetsById.keys()]));
  if (!ours) return { outcome: "refused", name: id, why: say("no_such_sheet") };
  const { manifest, draftNote, rev } = update;
  const updated = { ...ours, manifest, draftNote, rev };
  if (deepEqual(updated, ours)) {
    return { ...labelOf(ours), outcome: "unchanged", why: say("update_taken") };
  }
  if (ours.rev !== base_rev) {
    const why = say("edited_since", { theirs: base_rev, ours: ours.rev });
    return { ...labelOf(ours), outcome: "refused", why };
  }
  return put(sheetsById, { ...updated, rev: Math.max(rev, ours.rev + 1) }, "updated");
}

function putIfRoom(sheetsById: SheetMap, sheet: Sheet, outcome: "added" | "updated"): ImportResult {
  const others = [...sheetsById.values()].filter(
    ({ id, dungeon }) => dungeon === sheet.dungeon && id !== sheet.id,
  );
  if (others.length >= MAX_FLOORS && sheetsById.get(sheet.id)?.dungeon !== sheet.dungeon) {
    const why = say("too_many_floors", { most: MAX_FLOORS });
    return { name: labelOf(sheet).name, outcome: "refused", why };
  }
  return put(sheetsById, sheet, outcome);
}

function put(sheetsById: SheetMap, sheet: Sheet, outcome: "added" | "updated"): ImportResult {
  sheetsById.set(sheet.id, sheet);
  return { ...labelOf(sheet), outcome, why: say("revision", { rev: sheet.rev }) };
}
