// Chromium can take minutes to put localStorage on the disk, and a killed browser then opens on an old
// save. IndexedDB is written at once, so it holds a second copy, which is read only when it is newer.

import { type IDBPDatabase, openDB } from "idb";
import type { SlotStorage } from "../../core/api.ts";

const [DATABASE, STORE] = ["hollowpack-saves", "values"];
/** Safari has been known never to answer. The game then starts on localStorage alone. */
const OPEN_TIMEOUT_MS = 2000;

/** The localStorage keys that start with one slot's name, each copied to IndexedDB as it is written. */
export class MirroredStorage implements SlotStorage {
  private database: Promise<IDBPDatabase> | null = null;
  private readonly changed = new Set<string>();
  /** Whether the copy holds every key that has not changed since. */
  private isCopyComplete = false;
  /** A number that grows with each write, kept in both places. */
  private readonly stampKey: string;
  private readonly keys: () => IDBKeyRange;

  private constructor(private readonly name: string) {
    this.stampKey = `${name}:copied`;
    // A semicolon sorts just after a colon.
    this.keys = () => IDBKeyRange.bound(`${name}:`, `${name};`, false, true);
  }

  /** Never fails. Where either store is blocked, there is simply no second copy. */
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

  /** Brings localStorage up to the copy, if the browser lost its latest writes. */
  private async restoreFromCopy(timeout: AbortSignal): Promise<void> {
    const { store } = (await this.connect()).transaction(STORE);
    const copied = Number(await store.get(this.stampKey));
    const isBehind = (): boolean => !timeout.aborted && this.stamp() < copied;
    if (!isBehind()) return;
    const range = this.keys();
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    if (!isBehind()) return;
    // The stamp stays old until the end, so that a failure part way is tried again.
    for (const key of this.localKeys()) if (key !== this.stampKey) localStorage.removeItem(key);
    for (const [index, key] of keys.entries()) {
      if (key !== this.stampKey) localStorage.setItem(`${key}`, values[index]);
    }
    localStorage.setItem(this.stampKey, `${copied}`);
  }

  /** Storage that has been cleared is not behind: whoever cleared it meant to. */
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
      // The previous save is only for when the latest is damaged, and is not worth copying.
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
