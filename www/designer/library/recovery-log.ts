// IndexedDB writes asynchronously, so a page that is killed can lose an edit. Pending edits are
// therefore also logged in localStorage, which writes at once, and the next visit replays them.

import { freeName, freshId } from "../sheet/names.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { isPlaceholder } from "./blank-floor.ts";
import { keepBoth } from "./merge.ts";
import { shareFloorNumber } from "./placement.ts";
import type { SheetMap } from "./sheet-map.ts";

const PREFIX = "hollowpack-designer:unsaved:";
/** The game saves in the same localStorage, and must keep most of its room. */
const MAX_CHARACTERS = 1_000_000;

/** An edit that the database may not have. It is stored as JSON, so its field names must stay. */
export interface UnsavedEdit {
  id: string;
  /** The revisions that the database may hold in its place. A new sheet has none. */
  replaces: number[];
  /** Null if the sheet was deleted. */
  sheet: Sheet | null;
  /** The ids of readables whose text is left out, because the stored sheet has it. */
  unchanged: string[];
}

/**
 * `bases` are the versions that the database may hold. Readables that match them are left out,
 * since they can be most of a sheet's size.
 */
export function unsavedEditOf(id: string, sheet: Sheet | undefined, bases: Sheet[]): UnsavedEdit {
  const replaces = bases.map(({ rev }) => rev);
  if (!sheet) return { id, replaces, sheet: null, unchanged: [] };
  const unchanged = Object.keys(sheet.readables).filter(
    (key) =>
      bases.length > 0 &&
      bases.every((base) => deepEqual(base.readables[key], sheet.readables[key])),
  );
  const blanks = Object.fromEntries(unchanged.map((key) => [key, { name: "", text: "" }]));
  return {
    id,
    replaces,
    unchanged,
    sheet: { ...sheet, readables: { ...sheet.readables, ...blanks } },
  };
}

/** Applies logged edits. If another tab has changed a sheet since, the edit is kept as a copy. */
export function replay(sheetsById: SheetMap, entries: UnsavedEdit[]): void {
  const conflicts: Sheet[] = [];
  const added: Sheet[] = [];
  for (const { id, replaces, sheet: logged, unchanged } of entries) {
    const stored = sheetsById.get(id);
    const isCurrent = !stored || replaces.includes(stored.rev);
    if (!logged) {
      if (isCurrent) sheetsById.delete(id);
      continue;
    }
    const storedReadables = Object.entries(stored?.readables ?? {}).filter(([key]) =>
      unchanged.includes(key),
    );
    const sheet = {
      ...logged,
      readables: { ...logged.readables, ...Object.fromEntries(storedReadables) },
    };
    if (!stored && replaces.length === 0) added.push(sheet);
    else if (isCurrent) sheetsById.set(id, sheet);
    else if (!deepEqual({ ...sheet, rev: stored.rev }, stored)) conflicts.push(sheet);
  }
  addNewSheets(sheetsById, added);
  for (const sheet of conflicts) keepBoth(sheetsById, sheet, conflicts);
}

/**
 * New sheets may have been drawn while the database was unreadable, so their dungeon's name may be
 * taken.
 */
function addNewSheets(sheetsById: SheetMap, added: Sheet[]): void {
  const stored = [...sheetsById.values()];
  const taken = [...stored, ...added].map(({ dungeon }) => dungeon);
  for (const name of new Set(added.map(({ dungeon }) => dungeon))) {
    const isIn = ({ dungeon }: Sheet): boolean => dungeon === name;
    const floors = added.filter(isIn);
    if (stored.length > 0 && floors.every(isPlaceholder)) continue;
    const dungeon = shareFloorNumber(stored.filter(isIn), floors) ? freeName(name, taken) : name;
    for (const sheet of floors) sheetsById.set(sheet.id, { ...sheet, dungeon });
  }
}

/** One tab's log in localStorage. If that is blocked or full, nothing is logged. */
export class RecoveryLog {
  private readonly key = PREFIX + freshId("tab");
  private isWritten = false;
  /** This is null where storage is blocked, in which case reading `localStorage` throws. */
  private readonly storage = orNull(() => localStorage);

  /** Replaces this tab's entries. A sheet that is too large does not keep out the others. */
  write(entries: UnsavedEdit[]): boolean {
    const texts: string[] = [];
    let room = MAX_CHARACTERS;
    for (const text of entries.map((entry) => JSON.stringify(entry))) {
      if (text.length > room) continue;
      texts.push(text);
      room -= text.length;
    }
    const isDone = orNull(() => {
      if (texts.length > 0) this.storage?.setItem(this.key, `[${texts.join()}]`);
      else this.storage?.removeItem(this.key);
      this.isWritten = texts.length > 0;
      return true;
    });
    return isDone === true && texts.length === entries.length;
  }

  get isEmpty(): boolean {
    return !this.isWritten;
  }

  /** Returns the logs that other tabs have left, by storage key. */
  others(): Map<string, UnsavedEdit[]> {
    const found = new Map<string, UnsavedEdit[]>();
    for (const key of Object.keys(this.storage ?? {})) {
      if (!key.startsWith(PREFIX) || key === this.key) continue;
      const entries = orNull(() => JSON.parse(this.storage?.getItem(key) ?? ""));
      if (Array.isArray(entries)) found.set(key, entries);
    }
    return found;
  }

  remove(key: string): void {
    this.storage?.removeItem(key);
  }
}

function orNull<T>(access: () => T): T | null {
  try {
    return access();
  } catch {
    return null;
  }
}
