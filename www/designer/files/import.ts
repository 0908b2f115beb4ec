// Reads the files that an author imports: sheet files, backups and the manifest tool's batches.

import { errorMessage } from "../../core/errors.ts";
import { say } from "../designer-content.ts";
import type { Library } from "../library/library.ts";
import { applyUpdate, type BatchUpdate, type ImportResult, mergeFiles } from "../library/merge.ts";
import type { ImportedSheet } from "../library/placement.ts";
import { isRecord } from "../sheet/plain-data.ts";
import { MAX_BYTES } from "../sheet/sheet.ts";
import { asSheet } from "../sheet/validation.ts";
import { isBackup, readBackup } from "./backup.ts";
import { withFileFields } from "./file-fields.ts";
import { loadSheetsWasm, type SheetsWasm } from "./load-sheets-wasm.ts";

const MAX_SHEETS_PER_FILE = 1000;

export interface FileContents {
  /** The sheets of each file. */
  sheetsByFile: ImportedSheet[][];
  updates: BatchUpdate[];
  refusals: ImportResult[];
}

interface Parsed {
  /** The sheets, not yet validated, and the fields beside them. */
  table: { sheets: unknown[] };
  updates: BatchUpdate[];
  isBackup: boolean;
}

/** A file or a sheet that cannot be read is listed in `refusals`, and the rest are still read. */
export async function readFiles(files: File[]): Promise<FileContents> {
  const contents: FileContents = { sheetsByFile: [], updates: [], refusals: [] };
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
      contents.sheetsByFile.push(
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

export async function importFiles(library: Library, files: File[]): Promise<ImportResult[]> {
  const { sheetsByFile, updates, refusals } = await readFiles(files);
  const results = await library.transact((sheetsById) => [
    ...mergeFiles(sheetsById, sheetsByFile),
    ...updates.map((update) => applyUpdate(sheetsById, update)),
  ]);
  return [...refusals, ...results];
}

async function parseFile(file: File): Promise<Parsed> {
  if (await isBackup(file)) return { table: await readBackup(file), updates: [], isBackup: true };
  if (file.size > MAX_BYTES) throw new Error(say("too_heavy"));
  const parsed = parse(await loadSheetsWasm(), file.name, new Uint8Array(await file.arrayBuffer()));
  if (parsed.table.sheets.length + parsed.updates.length > MAX_SHEETS_PER_FILE) {
    throw new Error(say("too_many_sheets", { most: MAX_SHEETS_PER_FILE }));
  }
  return { ...parsed, isBackup: false };
}

/**
 * A batch may have been renamed or pasted, so both parsers are tried. The name only decides whose
 * error is shown.
 */
function parse(wasm: SheetsWasm, name: string, bytes: Uint8Array): Omit<Parsed, "isBackup"> {
  try {
    return { table: { sheets: [] }, updates: JSON.parse(wasm.read_batch(name, bytes)) };
  } catch (batchError) {
    try {
      const read = JSON.parse(wasm.read_sheets(name, bytes));
      return { table: Array.isArray(read) ? { sheets: read } : read, updates: [] };
    } catch (error) {
      const isBatch =
        /^batch\b/i.test(name) || new TextDecoder().decode(bytes).includes("base_rev");
      throw isBatch ? batchError : error;
    }
  }
}
