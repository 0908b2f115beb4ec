import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Sheet } from "../sheet/sheet.ts";

interface Schema extends DBSchema {
  sheets: { key: string; value: Sheet };
  marks: { key: "open"; value: string };
}

export type Connection = IDBPDatabase<Schema>;

/** The page's IndexedDB, behind a connection that is opened again whenever it is found broken. */
export class Database {
  private connection: Promise<Connection> | null = null;

  /**
   * `onCreated` is called if there was no database, as on a first visit or after it has been
   * cleared.
   */
  constructor(private readonly onCreated: () => void) {}

  /**
   * iOS closes the connection of a tab in the background, and does not always say so. So a job that
   * fails is run once more on a new connection, and must be safe to repeat.
   */
  async run<T>(job: (connection: Connection) => Promise<T>): Promise<T> {
    return this.runOnce(job).catch(() => this.runOnce(job));
  }

  private async runOnce<T>(job: (connection: Connection) => Promise<T>): Promise<T> {
    this.connection ??= this.open();
    const used = this.connection;
    try {
      return await job(await used);
    } catch (error) {
      this.close(used);
      throw error;
    }
  }

  private open(): Promise<Connection> {
    const opening: Promise<Connection> = openDB<Schema>("hollowpack-designer", 1, {
      upgrade: (fresh) => {
        fresh.createObjectStore("sheets", { keyPath: "id" });
        fresh.createObjectStore("marks");
        this.onCreated();
      },
      blocking: () => this.close(opening),
    });
    return opening;
  }

  private close(connection: Promise<Connection>): void {
    if (this.connection === connection) this.connection = null;
    // A connection that never opened has nothing to close.
    connection.then((open) => open.close()).catch(() => {});
  }
}
