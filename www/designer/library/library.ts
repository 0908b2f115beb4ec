import { say } from "../designer-content.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { type Connection, Database } from "./database.ts";
import { RecoveryLog, replay, type UnsavedEdit, unsavedEditOf } from "./recovery-log.ts";
import { byId, changesBetween, type SheetMap, setOrDelete } from "./sheet-map.ts";

/**
 * Some browsers show a prompt for persistent storage, so it is requested only once there is work to
 * lose.
 */
const PERSIST_AT_REV = 30;
/** A write that takes this long may be stuck, so its edit is also put in the recovery log. */
const SLOW_WRITE_MS = 500;

function inOrder(a: Sheet, b: Sheet): number {
  return a.dungeon.localeCompare(b.dungeon) || a.floor - b.floor || a.id.localeCompare(b.id);
}

/**
 * All of the author's sheets. Reads come from memory, and edits are written to IndexedDB in the
 * background. A write never overwrites a revision that this tab has not seen.
 */
export class Library {
  /** The message that says why sheets are not being saved, or null if they are. */
  storageError: string | null = null;
  /** The id of the sheet that was open last time. */
  lastOpenId: string | null = null;
  /** Called when an import or another tab replaces a sheet. */
  onReplaced: (old: Sheet, clashed: boolean) => void = () => {};
  onChange: () => void = () => {};
  private readonly database = new Database(() => this.storeAgain());
  private readonly recoveryLog = new RecoveryLog();
  private sheetsById: SheetMap = new Map();
  /** Each sheet as it was when the database was last seen. */
  private stored: SheetMap = new Map();
  /** The sheets of the write that is under way. */
  private writing: SheetMap = new Map();
  private readonly unsaved = new Set<string>();
  /** The keys of other tabs' recovery logs whose edits are now in `unsaved`. */
  private readonly recovered = new Set<string>();
  private isLoaded = false;
  private queue: Promise<unknown> = Promise.resolve();
  private pendingJobs = 0;
  private recoveryTimer: ReturnType<typeof setTimeout> | undefined;

  /** If the database cannot be opened, the library says so, and tries again at every edit. */
  static async open(): Promise<Library> {
    const library = new Library();
    await library.enqueue(() => library.flush());
    // An edit to a stored sheet has to wait for the database, but a new sheet need not.
    if (!library.isLoaded) library.recover(({ replaces }) => replaces.length === 0);
    return library;
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  get isBusy(): boolean {
    return this.pendingJobs > 0;
  }

  /** Every sheet, sorted by dungeon and then by floor. */
  get sheets(): Sheet[] {
    return [...this.sheetsById.values()].sort(inOrder);
  }

  get dungeons(): string[] {
    return [...new Set(this.sheets.map(({ dungeon }) => dungeon))];
  }

  floorsOf(dungeon: string): Sheet[] {
    return [...this.sheetsById.values()].filter((sheet) => sheet.dungeon === dungeon).sort(inOrder);
  }

  get(id: string): Sheet | undefined {
    return this.sheetsById.get(id);
  }

  /** Saves a sheet as its next revision. */
  save(sheet: Sheet): void {
    const rev = (this.sheetsById.get(sheet.id)?.rev ?? 0) + 1;
    if (rev === PERSIST_AT_REV) navigator.storage?.persist?.().catch(() => false);
    this.sheetsById.set(sheet.id, { ...sheet, rev });
    this.writeBehind([sheet.id]);
  }

  remove(id: string): void {
    this.sheetsById.delete(id);
    this.writeBehind([id]);
  }

  rememberOpenSheet(id: string): void {
    // This can fail silently, because nothing of the author's is lost.
    this.database.run((connection) => connection.put("marks", id, "open")).catch(() => {});
  }

  /** Logs every unsaved edit synchronously, in case the page is killed before IndexedDB has it. */
  writeRecoveryLog(): void {
    clearTimeout(this.recoveryTimer);
    this.recoveryTimer = undefined;
    if (!this.recoveryLog.write(this.unsavedEntries())) return;
    for (const key of this.recovered) this.recoveryLog.remove(key);
    this.recovered.clear();
  }

  /** Stores what is unsaved, and takes in what other tabs have saved. */
  async refresh(): Promise<void> {
    // A failed write is reported in `storageError`, and a failed read loses nothing.
    await this.transact(() => {}).catch(() => {});
  }

  /** Lets `work` change the stored sheets in one transaction. It may be run twice. */
  transact<T>(work: (sheetsById: SheetMap) => T): Promise<T> {
    return this.enqueue(async () => {
      await this.flush();
      if (!this.isLoaded) return this.transactInMemory(work);
      try {
        return await this.database.run((connection) => this.transactOn(connection, work));
      } catch {
        throw new Error(say("import_failed"));
      }
    });
  }

  private transactInMemory<T>(work: (sheetsById: SheetMap) => T): T {
    const after = new Map(this.sheetsById);
    const outcome = work(after);
    const changed = changesBetween(this.sheetsById, after);
    for (const id of changed) this.replaceInMemory(id, after.get(id), false);
    if (changed.length > 0) this.writeBehind(changed);
    return outcome;
  }

  private async transactOn<T>(
    connection: Connection,
    work: (sheetsById: SheetMap) => T,
  ): Promise<T> {
    const transaction = connection.transaction("sheets", "readwrite");
    const { store, done } = transaction;
    const write = async (): Promise<{ outcome: T; before: SheetMap; after: SheetMap }> => {
      const before = byId(await store.getAll());
      for (const id of this.unsaved) setOrDelete(before, id, this.sheetsById.get(id));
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
    for (const id of new Set([...this.sheetsById.keys(), ...after.keys()])) {
      const [ours, theirs] = [this.sheetsById.get(id), after.get(id)];
      const isChanged = theirs !== before.get(id);
      if (isChanged && ours === before.get(id)) this.unsaved.delete(id);
      if (this.unsaved.has(id)) continue;
      if (isChanged || ours?.rev !== theirs?.rev) this.adopt(id, theirs, false);
    }
    return outcome;
  }

  private writeBehind(ids: Iterable<string>): void {
    for (const id of ids) this.unsaved.add(id);
    if (this.storageError || document.hidden) this.writeRecoveryLog();
    else this.recoveryTimer ??= setTimeout(() => this.writeRecoveryLog(), SLOW_WRITE_MS);
    void this.enqueue(() => this.flush());
  }

  private async flush(): Promise<void> {
    try {
      if (!this.isLoaded) await this.load();
      if (this.hasUnsaved) await this.database.run((connection) => this.writeUnsaved(connection));
      this.storageError = null;
    } catch {
      // They stay unsaved, and the next edit or return to the page tries again.
      this.storageError = this.isLoaded ? say("storage_full") : say("storage_blocked");
    }
    this.writing = new Map();
    if (this.storageError || !this.recoveryLog.isEmpty || this.recovered.size > 0)
      this.writeRecoveryLog();
  }

  private async writeUnsaved(connection: Connection): Promise<void> {
    const written = [...this.unsaved].map((id) => ({ id, ours: this.sheetsById.get(id) }));
    this.writing = byId(written.flatMap(({ ours }) => ours ?? []));
    const { store, done } = connection.transaction("sheets", "readwrite");
    const writes = written.map(async ({ id, ours }) => {
      const theirs = await store.get(id);
      const isUnseen = theirs && theirs.rev !== this.stored.get(id)?.rev;
      // An earlier attempt may have been stored although it failed, or another tab may have
      // recovered the edit.
      if (isUnseen && !deepEqual(theirs, ours)) return theirs;
      await (ours ? store.put(ours) : store.delete(id));
      return null;
    });
    const [clashes] = await Promise.all([Promise.all(writes), done]);
    written.forEach(({ id, ours }, index) => {
      const theirs = clashes[index];
      if (theirs || this.sheetsById.get(id) === ours) this.unsaved.delete(id);
      if (theirs) this.adopt(id, theirs, true);
      else setOrDelete(this.stored, id, ours);
    });
  }

  /** Reads the database for the first time, and applies every edit that has been waiting. */
  private async load(): Promise<void> {
    const [sheets, lastOpenId] = await this.database.run((connection) =>
      Promise.all([connection.getAll("sheets"), connection.get("marks", "open")]),
    );
    const ours = this.unsavedEntries();
    this.lastOpenId = lastOpenId ?? null;
    this.stored = byId(sheets);
    this.sheetsById = new Map(this.stored);
    this.isLoaded = true;
    this.unsaved.clear();
    replay(this.sheetsById, ours);
    this.recover(() => true);
  }

  /** Adopts each recovery log that another tab has left, if all of its edits can be used. */
  private recover(canUse: (entry: UnsavedEdit) => boolean): void {
    for (const [key, entries] of this.recoveryLog.others()) {
      if (this.recovered.has(key) || !entries.every(canUse)) continue;
      replay(this.sheetsById, entries);
      this.recovered.add(key);
    }
    for (const id of changesBetween(this.stored, this.sheetsById)) this.unsaved.add(id);
  }

  /** The database has been cleared under an open page, whose copy is now the only one. */
  private storeAgain(): void {
    if (!this.isLoaded) return;
    this.stored.clear();
    this.writeBehind(this.sheetsById.keys());
  }

  private unsavedEntries(): UnsavedEdit[] {
    return [...this.unsaved].map((id) => {
      const bases = [this.stored.get(id) ?? [], this.writing.get(id) ?? []].flat();
      return unsavedEditOf(id, this.sheetsById.get(id), bases);
    });
  }

  private adopt(id: string, theirs: Sheet | undefined, clashed: boolean): void {
    setOrDelete(this.stored, id, theirs);
    this.replaceInMemory(id, theirs, clashed);
  }

  private replaceInMemory(id: string, theirs: Sheet | undefined, clashed: boolean): void {
    const ours = this.sheetsById.get(id);
    setOrDelete(this.sheetsById, id, theirs);
    if (ours && theirs && (clashed || ours.rev !== theirs.rev)) this.onReplaced(ours, clashed);
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    this.pendingJobs++;
    const outcome = this.queue.then(job).finally(() => {
      this.pendingJobs--;
      this.onChange();
    });
    this.queue = outcome.catch(() => {});
    return outcome;
  }
}
