// What becomes of each sheet, and each update, that is imported.

import { say } from "../designer-content.ts";
import { isSame } from "../sheet/shape.ts";
import { freeName, MOST_FLOORS, type Sheet } from "../sheet/sheet.ts";
import { freshId } from "./dungeons.ts";
import type { Shelf } from "./library.ts";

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

/** Two authors' dungeons may share a name. Floors that would collide show that they are two. */
export function setApart(shelf: Shelf, sheets: Sheet[]): Sheet[] {
  const shelved = [...shelf.values()];
  const arriving = new Set(sheets.map(({ id }) => id));
  const taken = [...shelved, ...sheets].map(({ dungeon }) => dungeon);
  const renamed = new Map<string, string>();
  for (const name of new Set(sheets.map(({ dungeon }) => dungeon))) {
    const floors = sheets.filter(({ dungeon }) => dungeon === name);
    const numbers = new Set(floors.map(({ floor }) => floor));
    const collides = shelved.some(
      ({ id, dungeon, floor }) => dungeon === name && numbers.has(floor) && !arriving.has(id),
    );
    if (!collides) continue;
    const known = floors.map(({ id }) => shelf.get(id)).find((ours) => ours !== undefined);
    const apart = known?.dungeon ?? freeName(name, taken);
    taken.push(apart);
    renamed.set(name, apart);
  }
  return sheets.map((sheet) => ({
    ...sheet,
    dungeon: renamed.get(sheet.dungeon) ?? sheet.dungeon,
  }));
}

export function takeSheet(shelf: Shelf, sheet: Sheet): Receipt {
  const ours = shelf.get(sheet.id);
  if (!ours) return shelve(shelf, sheet, "added");
  if (sheet.rev > ours.rev) return shelve(shelf, sheet, "updated");
  if (isSame({ ...sheet, rev: ours.rev }, ours)) {
    return { ...about(ours), outcome: "unchanged", why: say("same_copy") };
  }
  const revisions = { theirs: sheet.rev, ours: ours.rev };
  const why = sheet.rev < ours.rev ? say("older_copy", revisions) : say("rival_copy", revisions);
  return { ...about(ours), outcome: "refused", why, held: sheet };
}

/** The revision still rises, so that a batch made for the copy that is lost is refused. */
export function overwrite(shelf: Shelf, sheet: Sheet): Receipt {
  const rev = Math.max(sheet.rev, shelf.get(sheet.id)?.rev ?? 0) + 1;
  return shelve(shelf, { ...sheet, rev }, "updated");
}

/** The copy is a dungeon of its own, so that the original's floors are not doubled. */
export function keepBoth(shelf: Shelf, sheet: Sheet): Receipt {
  const taken = [...shelf.values()].map(({ dungeon }) => dungeon);
  const dungeon = freeName(say("copy_of", { name: sheet.dungeon }), taken);
  return shelve(shelf, { ...sheet, id: freshId(sheet.name), dungeon }, "added");
}

export function takeUpdate(shelf: Shelf, { id, base_rev, update }: Update): Receipt {
  const ours = shelf.get(id);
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

function shelve(shelf: Shelf, sheet: Sheet, outcome: "added" | "updated"): Receipt {
  const others = [...shelf.values()].filter(
    ({ id, dungeon }) => dungeon === sheet.dungeon && id !== sheet.id,
  );
  if (others.length >= MOST_FLOORS) {
    const why = say("too_many_floors", { most: MOST_FLOORS });
    return { name: about(sheet).name, outcome: "refused", why };
  }
  shelf.set(sheet.id, sheet);
  return { ...about(sheet), outcome, why: say("revision", { rev: sheet.rev }) };
}
