import { lazyImport } from "../../browser/lazy-import.ts";
import { errorMessage } from "../../core/errors.ts";
import { say } from "../designer-content.ts";
import { asSheet, isRecord } from "../sheet/shape.ts";
import { MOST_BYTES } from "../sheet/sheet.ts";
import { isBackup, readBackup } from "./backup.ts";
import { withFileFields } from "./file-fields.ts";
import { type Receipt, takeFiles, takeUpdate, type Update } from "./intake.ts";
import type { Library } from "./library.ts";
import type { Arrival } from "./placement.ts";

const MOST_IN_A_FILE = 1000;

export type Reader = typeof import("./reader.ts");

const importReader = lazyImport(() => import("./reader.ts"));

export async function loadReader(): Promise<Reader> {
  try {
    const reader = await importReader();
    await reader.init();
    return reader;
  } catch {
    throw new Error(say("no_reader"));
  }
}

export interface Contents {
  /** The sheets of each file. */
  arrivals: Arrival[][];
  updates: Update[];
  refusals: Receipt[];
}

interface Parsed {
  /** The sheets, which have yet to be checked, and the fields beside them. */
  table: { sheets: unknown[] };
  updates: Update[];
  isBackup: boolean;
}

/** Reads sheets, backups and batches alike. What cannot be read does not stop the rest. */
export async function readFiles(files: File[]): Promise<Contents> {
  const contents: Contents = { arrivals: [], updates: [], refusals: [] };
  const refuse = (name: string, error: unknown): void => {
    contents.refusals.push({ outcome: "refused", name, why: errorMessage(error) });
  };
  for (const file of files) {
    try {
      const { table, updates, isBackup } = await parseFile(file);
      const unnumbered = new Set<string>();
      const sheets = table.sheets.flatMap((value) => {
        const given = isRecord(value) ? value : {};
        try {
          const sheet = asSheet(value);
          if (sheet.floor !== given.floor) unnumbered.add(sheet.id);
          return [sheet];
        } catch (error) {
          refuse(`${file.name}: ${given.id ?? say("nameless")}`, error);
          return [];
        }
      });
      contents.updates = contents.updates.concat(updates);
      contents.arrivals.push(
        withFileFields(sheets, table).map((sheet) => ({
          sheet,
          isNumbered: !unnumbered.has(sheet.id),
          isBackup,
        })),
      );
    } catch (error) {
      refuse(file.name, error);
    }
  }
  return contents;
}

export async function importFiles(library: Library, files: File[]): Promise<Receipt[]> {
  const { arrivals, updates, refusals } = await readFiles(files);
  const receipts = await library.transact((shelf) => [
    ...takeFiles(shelf, arrivals),
    ...updates.map((update) => takeUpdate(shelf, update)),
  ]);
  return [...refusals, ...receipts];
}

async function parseFile(file: File): Promise<Parsed> {
  if (await isBackup(file)) return { table: await readBackup(file), updates: [], isBackup: true };
  if (file.size > MOST_BYTES) throw new Error(say("too_heavy"));
  const parsed = parse(await loadReader(), file.name, new Uint8Array(await file.arrayBuffer()));
  if (parsed.table.sheets.length + parsed.updates.length > MOST_IN_A_FILE) {
    throw new Error(say("too_many_sheets", { most: MOST_IN_A_FILE }));
  }
  return { ...parsed, isBackup: false };
}

/** A batch may have been renamed or pasted, so its looks decide only whose complaint is heard. */
function parse(reader: Reader, name: string, bytes: Uint8Array): Omit<Parsed, "isBackup"> {
  try {
    return { table: { sheets: [] }, updates: JSON.parse(reader.read_batch(name, bytes)) };
  } catch (complaint) {
    try {
      const read = JSON.parse(reader.read_sheets(name, bytes));
      return { table: Array.isArray(read) ? { sheets: read } : read, updates: [] };
    } catch (error) {
      const isBatch =
        /^batch\b/i.test(name) || new TextDecoder().decode(bytes).includes("base_rev");
      throw isBatch ? complaint : error;
    }
  }
}
