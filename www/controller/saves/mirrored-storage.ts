// Chromium can take minutes to write localStorage to disk, so a killed browser may reopen on an old
// save. IndexedDB is written at once, so it holds a second copy, which is read only when it is
// newer.

import { type IDBPDatabase, openDB } from "idb";
import type { SlotStorage } from "../../core/api.ts";

const [DATABASE, STORE] = ["hollowpack-saves", "values"];
/**
 * Safari sometimes never opens the database. After this long the game starts on localStorage alone.
 */
const OPEN_TIMEOUT_MS = 2000;

/**
 * The storage that the core's save slot writes to: localStorage, with each write copied to
 * IndexedDB.
 */
export class MirroredStorage implements SlotStorage {
  private database: Promise<IDBPDatabase> | null = null;
  private readonly changed = new Set<string>();
  /** Whether the copy is complete, so that only changed keys need writing. */
  private isCopyComplete = false;
  /**
   * The key of a number that grows with each write.
   * Comparing it in both stores shows which is newer.
   */
  private readonly stampKey: string;
  private readonly keys: () => IDBKeyRange;

  private constructor(private readonly name: string) {
    this.stampKey = `${name}:copied`;
    // A semicolon sorts just after a colon.
    this.keys = () => IDBKeyRange.bound(`${name}:`, `${name};`, false, true);
  }

  /** Never rejects. If either store is blocked, there is no second copy. */
  static async open(name: string): Promise<MirroredStorage> {
    const storage = new MirroredStorage(name);
    const timeout = AbortSignal.timeout(OPEN_TIMEOUT_MS);
    const timedOut = new Promise((end) => timeout.addEventListener("abort", end));
    await Promise.race([storage.restoreFromCopy(timeout).catch(() => null), timedOut]);
    return storage;
  }

  getItem(key: string): string | null {
    return localStorage.getItem(key);
  }

  setItem(key: string, value: string): void {
    localStorage.setItem(key, value);
    this.markChanged(key);
  }

  removeItem(key: string): void {
    localStorage.removeItem(key);
    this.markChanged(key);
  }

  close(): void {
    this.database?.then((database) => database.close()).catch(() => null);
    this.database = null;
  }

  /** Restores localStorage from the copy, if the browser lost its latest writes. */
  private async restoreFromCopy(timeout: AbortSignal): Promise<void> {
    const { store } = (await this.connect()).transaction(STORE);
    const copied = Number(await store.get(this.stampKey));
    const isBehind = (): boolean => !timeout.aborted && this.stamp() < copied;
    if (!isBehind()) return;
    const range = this.keys();
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    if (!isBehind()) return;
    // The stamp is written last, so that a restore which fails part way is tried again.
    for (const key of this.localKeys()) if (key !== this.stampKey) localStorage.removeItem(key);
    for (const [index, key] of keys.entries()) {
      if (key !== this.stampKey) localStorage.setItem(`${key}`, values[index]);
    }
    localStorage.setItem(this.stampKey, `${copied}`);
  }

  /** Returns NaN for storage that has been cleared, so that a deliberate wipe is never restored. */
  private stamp(): number {
    const stamp = localStorage.getItem(this.stampKey);
    if (stamp !== null) return Number(stamp);
    return this.localKeys().some((key) => key.endsWith(":revision")) ? 0 : Number.NaN;
  }

  private localKeys(): string[] {
    return Object.keys(localStorage).filter((key) => key.startsWith(`${this.name}:`));
  }

  /** The writes of one action are copied together, before the page is painted. */
  private markChanged(key: string): void {
    if (this.changed.size === 0) queueMicrotask(() => void this.flush());
    this.changed.add(key);
  }

  private async flush(): Promise<void> {
    const changed = [...this.changed];
    this.changed.clear();
    try {
      localStorage.setItem(this.stampKey, `${Math.max(Date.now(), (this.stamp() || 0) + 1)}`);
      // iOS closes the connection of a tab in the background, so a failure gets a second try.
      await this.copy(changed).catch(() => this.copy(changed));
    } catch {
      this.isCopyComplete = false;
    }
  }

  private async copy(changed: string[]): Promise<void> {
    try {
      const { store, done } = (await this.connect()).transaction(STORE, "readwrite");
      const requests: Promise<unknown>[] = this.isCopyComplete ? [] : [store.delete(this.keys())];
      const keys = this.isCopyComplete ? [...changed, this.stampKey] : this.localKeys();
      this.isCopyComplete = true;
      // The previous save is needed only when the latest is damaged, so it is not copied.
      for (const key of keys.filter((key) => !key.endsWith(":previous"))) {
        const value = localStorage.getItem(key);
        requests.push(value === null ? store.delete(key) : store.put(value, key));
      }
      await Promise.all([...requests, done]);
    } catch (error) {
      this.isCopyComplete = false;
      this.close();
      throw error;
    }
  }

  private connect(): Promise<IDBPDatabase> {
    this.database ??= openDB(DATABASE, 1, {
      upgrade: (database) => void database.createObjectStore(STORE),
      blocking: () => this.close(),
    });
    return this.database;
  }
}
