import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { say } from "../designer-content.ts";
import type { Sheet } from "../sheet/sheet.ts";

interface Schema extends DBSchema {
  sheets: { key: string; value: Sheet };
  marks: { key: "open"; value: string };
}

/** Every sheet, by id. */
export type Shelf = Map<string, Sheet>;

/** Some browsers ask the author, so storage is made lasting only once there is work to lose. */
const WORTH_KEEPING_REV = 30;

function inOrder(a: Sheet, b: Sheet): number {
  return a.dungeon.localeCompare(b.dungeon) || a.floor - b.floor || a.id.localeCompare(b.id);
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
  private shelf: Shelf = new Map();
  /** The revision of each sheet when the database was last seen. */
  private stored = new Map<string, number>();
  private readonly unsaved = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly database: IDBPDatabase<Schema> | null) {}

  /** With storage blocked, it keeps sheets for this visit only, and says so. */
  static async open(): Promise<Library> {
    try {
      const database = await openDB<Schema>("hollowpack-designer", 1, {
        upgrade: (fresh) => {
          fresh.createObjectStore("sheets", { keyPath: "id" });
          fresh.createObjectStore("marks");
        },
      });
      const library = new Library(database);
      library.bookmark = (await database.get("marks", "open")) ?? null;
      await library.refresh();
      return library;
    } catch {
      const library = new Library(null);
      library.trouble = say("storage_blocked");
      return library;
    }
  }

  get saving(): boolean {
    return this.unsaved.size > 0;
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
    this.writeBehind(sheet.id);
  }

  remove(id: string): void {
    this.shelf.delete(id);
    this.writeBehind(id);
  }

  placeBookmark(id: string): void {
    // A bookmark is no loss, and a sheet that fails to save is reported.
    this.database?.put("marks", id, "open").catch(() => {});
  }

  /** Takes in what other tabs have saved. */
  refresh(): Promise<void> {
    return this.transact(() => {});
  }

  /** Lets `work` add and replace sheets on the shelf as it is stored. All of it lands, or none. */
  transact<T>(work: (shelf: Shelf) => T): Promise<T> {
    return this.inTurn(async () => {
      await this.flush();
      const transaction = this.database?.transaction("sheets", "readwrite");
      const found = transaction ? await transaction.store.getAll() : [...this.shelf.values()];
      const before: Shelf = new Map(found.map((sheet) => [sheet.id, sheet]));
      const after = new Map(before);
      const outcome = work(after);
      const changed = [...after.values()].filter((sheet) => sheet !== before.get(sheet.id));
      try {
        await Promise.all([
          transaction?.done,
          ...changed.map(async (one) => transaction?.store.put(one)),
        ]);
      } catch {
        // A write that fails aborts the rest by itself, but one that throws does not.
        if (transaction && !transaction.error) transaction.abort();
        throw new Error(say("import_failed"));
      }
      for (const id of new Set([...this.shelf.keys(), ...after.keys()])) {
        const [ours, theirs] = [this.shelf.get(id), after.get(id)];
        if (!this.unsaved.has(id) && ours?.rev !== theirs?.rev) this.adopt(id, theirs, false);
      }
      this.onChange();
      return outcome;
    });
  }

  private writeBehind(id: string): void {
    if (!this.database) return;
    this.unsaved.add(id);
    void this.inTurn(() => this.flush());
  }

  private async flush(): Promise<void> {
    if (!this.database || !this.saving) return;
    const written = [...this.unsaved].map((id) => ({ id, ours: this.shelf.get(id) }));
    try {
      const { store, done } = this.database.transaction("sheets", "readwrite");
      const writes = written.map(async ({ id, ours }) => {
        const theirs = await store.get(id);
        if (theirs && theirs.rev !== this.stored.get(id)) return theirs;
        await (ours ? store.put(ours) : store.delete(id));
        return null;
      });
      const [clashes] = await Promise.all([Promise.all(writes), done]);
      written.forEach(({ id, ours }, index) => {
        const theirs = clashes[index];
        if (theirs || this.shelf.get(id) === ours) this.unsaved.delete(id);
        if (theirs) this.adopt(id, theirs, true);
        else if (ours) this.stored.set(id, ours.rev);
      });
      this.trouble = null;
    } catch {
      // They stay unsaved, and the next edit tries again.
      this.trouble = say("storage_full");
    }
    this.onChange();
  }

  private adopt(id: string, theirs: Sheet | undefined, clashed: boolean): void {
    const ours = this.shelf.get(id);
    if (!theirs) {
      this.shelf.delete(id);
      return;
    }
    this.shelf.set(id, theirs);
    this.stored.set(id, theirs.rev);
    if (ours) this.onReplaced(ours, clashed);
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const outcome = this.queue.then(job);
    this.queue = outcome.catch(() => {});
    return outcome;
  }
}
