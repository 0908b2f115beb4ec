import { say } from "../designer-content.ts";
import { isSame } from "../sheet/shape.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { type Connection, Database } from "./database.ts";
import { type Entry, entryOf, Journal, replay } from "./journal.ts";

/** Every sheet, by id. */
export type Shelf = Map<string, Sheet>;

/** Some browsers ask the author, so storage is made lasting only once there is work to lose. */
const WORTH_KEEPING_REV = 30;
/** A write that has not landed by now may be stuck, so its edit goes into the journal. */
const SLOW_WRITE_MS = 500;

function inOrder(a: Sheet, b: Sheet): number {
  return a.dungeon.localeCompare(b.dungeon) || a.floor - b.floor || a.id.localeCompare(b.id);
}

function shelfOf(sheets: Sheet[]): Shelf {
  return new Map(sheets.map((sheet) => [sheet.id, sheet]));
}

/** The ids of the sheets that were added, replaced or removed. */
function changesBetween(before: Shelf, after: Shelf): string[] {
  const ids = new Set([...before.keys(), ...after.keys()]);
  return [...ids].filter((id) => before.get(id) !== after.get(id));
}

/**
 * The sheets in the page's database. They are read from memory, and written behind. No write lands
 * on a revision that this tab has not seen.
 */
export class Library {
  /** Why sheets are not being kept. */
  trouble: string | null = null;
  /** The id of the sheet that was open last time. */
  bookmark: string | null = null;
  /** Told when a sheet is overtaken by an import or by another tab. */
  onReplaced: (old: Sheet, clashed: boolean) => void = () => {};
  onChange: () => void = () => {};
  private readonly database = new Database(() => this.storeAgain());
  private readonly journal = new Journal();
  private shelf: Shelf = new Map();
  /** Each sheet as it was when the database was last seen. */
  private stored: Shelf = new Map();
  /** The sheets of the write that is under way. */
  private writing: Shelf = new Map();
  private readonly unsaved = new Set<string>();
  /** The keys of other tabs' journals whose edits are among the unsaved. */
  private readonly recovered = new Set<string>();
  private isLoaded = false;
  private queue: Promise<unknown> = Promise.resolve();
  private jobs = 0;
  private journalTimer: ReturnType<typeof setTimeout> | undefined;

  /** If the database cannot be opened, the library says so, and tries again at every edit. */
  static async open(): Promise<Library> {
    const library = new Library();
    await library.inTurn(() => library.flush());
    // An edit to a stored sheet has to wait for the database, but a new sheet need not.
    if (!library.isLoaded) library.recover(({ replaces }) => replaces.length === 0);
    return library;
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  get isBusy(): boolean {
    return this.jobs > 0;
  }

  /** By dungeon, and then in the order of play. */
  get sheets(): Sheet[] {
    return [...this.shelf.values()].sort(inOrder);
  }

  get dungeons(): string[] {
    return [...new Set(this.sheets.map(({ dungeon }) => dungeon))];
  }

  floorsOf(dungeon: string): Sheet[] {
    return [...this.shelf.values()].filter((sheet) => sheet.dungeon === dungeon).sort(inOrder);
  }

  get(id: string): Sheet | undefined {
    return this.shelf.get(id);
  }

  /** Keeps a sheet as its next revision. */
  save(sheet: Sheet): void {
    const rev = (this.shelf.get(sheet.id)?.rev ?? 0) + 1;
    if (rev === WORTH_KEEPING_REV) navigator.storage?.persist?.().catch(() => false);
    this.shelf.set(sheet.id, { ...sheet, rev });
    this.writeBehind([sheet.id]);
  }

  remove(id: string): void {
    this.shelf.delete(id);
    this.writeBehind([id]);
  }

  placeBookmark(id: string): void {
    // A bookmark is no loss, and a sheet that fails to save is reported.
    this.database.run((connection) => connection.put("marks", id, "open")).catch(() => {});
  }

  /** Notes every unsaved edit at once, in case the page does not live to store it. */
  writeJournal(): void {
    clearTimeout(this.journalTimer);
    this.journalTimer = undefined;
    if (!this.journal.write(this.unsavedEntries())) return;
    for (const key of this.recovered) this.journal.remove(key);
    this.recovered.clear();
  }

  /** Stores what is unsaved, and takes in what other tabs have saved. */
  async refresh(): Promise<void> {
    // A failure to store is reported as trouble, and a failure to read loses nothing.
    await this.transact(() => {}).catch(() => {});
  }

  /** Lets `work` change the shelf as it is stored. All of it lands, or none. It may be run twice. */
  transact<T>(work: (shelf: Shelf) => T): Promise<T> {
    return this.inTurn(async () => {
      await this.flush();
      if (!this.isLoaded) return this.transactInMemory(work);
      try {
        return await this.database.run((connection) => this.transactOn(connection, work));
      } catch {
        throw new Error(say("import_failed"));
      }
    });
  }

  private transactInMemory<T>(work: (shelf: Shelf) => T): T {
    const after = new Map(this.shelf);
    const outcome = work(after);
    const changed = changesBetween(this.shelf, after);
    for (const id of changed) this.show(id, after.get(id), false);
    if (changed.length > 0) this.writeBehind(changed);
    return outcome;
  }

  private async transactOn<T>(connection: Connection, work: (shelf: Shelf) => T): Promise<T> {
    const transaction = connection.transaction("sheets", "readwrite");
    const { store, done } = transaction;
    const write = async (): Promise<{ outcome: T; before: Shelf; after: Shelf }> => {
      const before = shelfOf(await store.getAll());
      for (const id of this.unsaved) setOrDelete(before, id, this.shelf.get(id));
      const after = new Map(before);
      const outcome = work(after);
      const writes = changesBetween(before, after).map(async (id) => {
        const sheet = after.get(id);
        await (sheet ? store.put(sheet) : store.delete(id));
      });
      await Promise.all(writes);
      return { outcome, before, after };
    };
    const [{ outcome, before, after }] = await Promise.all([write(), done]).catch((error) => {
      // A write that fails aborts the rest by itself, but one that throws does not.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    for (const id of new Set([...this.shelf.keys(), ...after.keys()])) {
      const [ours, theirs] = [this.shelf.get(id), after.get(id)];
      const isChanged = theirs !== before.get(id);
      if (isChanged && ours === before.get(id)) this.unsaved.delete(id);
      if (this.unsaved.has(id)) continue;
      if (isChanged || ours?.rev !== theirs?.rev) this.adopt(id, theirs, false);
    }
    return outcome;
  }

  private writeBehind(ids: Iterable<string>): void {
    for (const id of ids) this.unsaved.add(id);
    if (this.trouble || document.hidden) this.writeJournal();
    else this.journalTimer ??= setTimeout(() => this.writeJournal(), SLOW_WRITE_MS);
    void this.inTurn(() => this.flush());
  }

  private async flush(): Promise<void> {
    try {
      if (!this.isLoaded) await this.load();
      if (this.hasUnsaved) await this.database.run((connection) => this.writeUnsaved(connection));
      this.trouble = null;
    } catch {
      // They stay unsaved, and the next edit or return to the page tries again.
      this.trouble = this.isLoaded ? say("storage_full") : say("storage_blocked");
    }
    this.writing = new Map();
    if (this.trouble || !this.journal.isEmpty || this.recovered.size > 0) this.writeJournal();
  }

  private async writeUnsaved(connection: Connection): Promise<void> {
    const written = [...this.unsaved].map((id) => ({ id, ours: this.shelf.get(id) }));
    this.writing = shelfOf(written.flatMap(({ ours }) => ours ?? []));
    const { store, done } = connection.transaction("sheets", "readwrite");
    const writes = written.map(async ({ id, ours }) => {
      const theirs = await store.get(id);
      const isUnseen = theirs && theirs.rev !== this.stored.get(id)?.rev;
      // An earlier try may have landed although it failed, or another tab may have recovered it.
      if (isUnseen && !isSame(theirs, ours)) return theirs;
      await (ours ? store.put(ours) : store.delete(id));
      return null;
    });
    const [clashes] = await Promise.all([Promise.all(writes), done]);
    written.forEach(({ id, ours }, index) => {
      const theirs = clashes[index];
      if (theirs || this.shelf.get(id) === ours) this.unsaved.delete(id);
      if (theirs) this.adopt(id, theirs, true);
      else setOrDelete(this.stored, id, ours);
    });
  }

  /** Reads the database for the first time, and lays on it every edit that has been waiting. */
  private async load(): Promise<void> {
    const [sheets, bookmark] = await this.database.run((connection) =>
      Promise.all([connection.getAll("sheets"), connection.get("marks", "open")]),
    );
    const ours = this.unsavedEntries();
    this.bookmark = bookmark ?? null;
    this.stored = shelfOf(sheets);
    this.shelf = new Map(this.stored);
    this.isLoaded = true;
    this.unsaved.clear();
    replay(this.shelf, ours);
    this.recover(() => true);
  }

  /** Takes over the journals that other tabs have left, if it can use all of their entries. */
  private recover(canUse: (entry: Entry) => boolean): void {
    for (const [key, entries] of this.journal.others()) {
      if (this.recovered.has(key) || !entries.every(canUse)) continue;
      replay(this.shelf, entries);
      this.recovered.add(key);
    }
    for (const id of changesBetween(this.stored, this.shelf)) this.unsaved.add(id);
  }

  /** The database has been cleared under an open page, whose copy is now the only one. */
  private storeAgain(): void {
    if (!this.isLoaded) return;
    this.stored.clear();
    this.writeBehind(this.shelf.keys());
  }

  private unsavedEntries(): Entry[] {
    return [...this.unsaved].map((id) => {
      const bases = [this.stored.get(id) ?? [], this.writing.get(id) ?? []].flat();
      return entryOf(id, this.shelf.get(id), bases);
    });
  }

  private adopt(id: string, theirs: Sheet | undefined, clashed: boolean): void {
    setOrDelete(this.stored, id, theirs);
    this.show(id, theirs, clashed);
  }

  private show(id: string, theirs: Sheet | undefined, clashed: boolean): void {
    const ours = this.shelf.get(id);
    setOrDelete(this.shelf, id, theirs);
    if (ours && theirs && (clashed || ours.rev !== theirs.rev)) this.onReplaced(ours, clashed);
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    this.jobs++;
    const outcome = this.queue.then(job).finally(() => {
      this.jobs--;
      this.onChange();
    });
    this.queue = outcome.catch(() => {});
    return outcome;
  }
}

function setOrDelete(shelf: Shelf, id: string, sheet: Sheet | undefined): void {
  if (sheet) shelf.set(id, sheet);
  else shelf.delete(id);
}
