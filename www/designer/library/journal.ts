// IndexedDB writes later, and a page that is killed first loses the write. localStorage writes at
// once, so edits that are still on their way are noted there, and the next visit stores them.

import { freeName, freshId } from "../sheet/names.ts";
import { isSame } from "../sheet/shape.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { isPlaceholder } from "./blank.ts";
import { keepBoth } from "./intake.ts";
import type { Shelf } from "./library.ts";
import { collide } from "./placement.ts";

const PREFIX = "hollowpack-designer:unsaved:";
/** The game saves in the same localStorage, and must keep most of its room. */
const MOST_CHARACTERS = 1_000_000;

/** An edit that the database may not have. */
export interface Entry {
  id: string;
  /** The revisions that the database may hold in its place. A new sheet has none. */
  replaces: number[];
  /** Null if the sheet was deleted. */
  sheet: Sheet | null;
  /** The readables whose words are left out, because the stored sheet has them. */
  unchanged: string[];
}

/** `bases` are the versions that the database may hold. Readables can be most of a sheet's size. */
export function entryOf(id: string, sheet: Sheet | undefined, bases: Sheet[]): Entry {
  const replaces = bases.map(({ rev }) => rev);
  if (!sheet) return { id, replaces, sheet: null, unchanged: [] };
  const unchanged = Object.keys(sheet.readables).filter(
    (key) =>
      bases.length > 0 && bases.every((base) => isSame(base.readables[key], sheet.readables[key])),
  );
  const blanks = Object.fromEntries(unchanged.map((key) => [key, { name: "", text: "" }]));
  return {
    id,
    replaces,
    unchanged,
    sheet: { ...sheet, readables: { ...sheet.readables, ...blanks } },
  };
}

/** Makes the edits on a shelf. One that another tab has overtaken is kept as a copy. */
export function replay(shelf: Shelf, entries: Entry[]): void {
  const overtaken: Sheet[] = [];
  const added: Sheet[] = [];
  for (const { id, replaces, sheet: noted, unchanged } of entries) {
    const stored = shelf.get(id);
    const isCurrent = !stored || replaces.includes(stored.rev);
    if (!noted) {
      if (isCurrent) shelf.delete(id);
      continue;
    }
    const words = Object.entries(stored?.readables ?? {}).filter(([key]) =>
      unchanged.includes(key),
    );
    const sheet = { ...noted, readables: { ...noted.readables, ...Object.fromEntries(words) } };
    if (!stored && replaces.length === 0) added.push(sheet);
    else if (isCurrent) shelf.set(id, sheet);
    else if (!isSame({ ...sheet, rev: stored.rev }, stored)) overtaken.push(sheet);
  }
  addApart(shelf, added);
  for (const sheet of overtaken) keepBoth(shelf, sheet, overtaken);
}

/** These may have been drawn while the database could not be read, under a name that it has. */
function addApart(shelf: Shelf, added: Sheet[]): void {
  const stored = [...shelf.values()];
  const taken = [...stored, ...added].map(({ dungeon }) => dungeon);
  for (const name of new Set(added.map(({ dungeon }) => dungeon))) {
    const isIn = ({ dungeon }: Sheet): boolean => dungeon === name;
    const floors = added.filter(isIn);
    if (stored.length > 0 && floors.every(isPlaceholder)) continue;
    const dungeon = collide(stored.filter(isIn), floors) ? freeName(name, taken) : name;
    for (const sheet of floors) shelf.set(sheet.id, { ...sheet, dungeon });
  }
}

/** One tab's entries in localStorage. Where that is blocked or full, the database is all there is. */
export class Journal {
  private readonly key = PREFIX + freshId("tab");
  private isWritten = false;
  /** It is taken now, since a play-test puts sessionStorage in its place. */
  private readonly storage = orNull(() => localStorage);

  /** Replaces this tab's entries. A sheet that is too large does not keep out the others. */
  write(entries: Entry[]): boolean {
    const texts: string[] = [];
    let room = MOST_CHARACTERS;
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

  /** What other tabs have left, by key. */
  others(): Map<string, Entry[]> {
    const found = new Map<string, Entry[]>();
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
