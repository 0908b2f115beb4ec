import { sentenceOf } from "../../game/refusal.ts";
import { say } from "../designer-content.ts";
import { asSheet } from "../sheet/shape.ts";
import { MOST_BYTES, type Sheet } from "../sheet/sheet.ts";
import { type Receipt, setApart, takeSheet, takeUpdate, type Update } from "./intake.ts";
import type { Library } from "./library.ts";

const MOST_IN_A_FILE = 1000;

export type Reader = typeof import("./reader.ts");
export type Format = "json" | "toml";

export async function loadReader(): Promise<Reader> {
  try {
    const reader = await import("./reader.ts");
    await reader.init();
    return reader;
  } catch {
    throw new Error(say("no_reader"));
  }
}

export async function exportSheets(sheets: Sheet[], stem: string, format: Format): Promise<void> {
  const text = (await loadReader()).write_sheets(JSON.stringify(sheets), format);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `application/${format}` }));
  link.download = `${stem}.${format}`;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export interface Contents {
  sheets: Sheet[];
  updates: Update[];
  refusals: Receipt[];
}

/** Reads sheets and batches alike. What cannot be read does not stop the rest. */
export async function readFiles(files: File[]): Promise<Contents> {
  const reader = await loadReader();
  const contents: Contents = { sheets: [], updates: [], refusals: [] };
  const refuse = (name: string, error: unknown): void => {
    contents.refusals.push({ outcome: "refused", name, why: sentenceOf(error) });
  };
  for (const file of files) {
    try {
      if (file.size > MOST_BYTES) throw new Error(say("too_heavy"));
      const { sheets, updates } = parse(
        reader,
        file.name,
        new Uint8Array(await file.arrayBuffer()),
      );
      if (sheets.length + updates.length > MOST_IN_A_FILE) {
        throw new Error(say("too_many_sheets", { most: MOST_IN_A_FILE }));
      }
      contents.updates = contents.updates.concat(updates);
      for (const sheet of sheets) {
        try {
          contents.sheets.push(asSheet(sheet));
        } catch (error) {
          refuse(`${file.name}: ${sheet.id}`, error);
        }
      }
    } catch (error) {
      refuse(file.name, error);
    }
  }
  return contents;
}

export async function importFiles(library: Library, files: File[]): Promise<Receipt[]> {
  const { sheets, updates, refusals } = await readFiles(files);
  const receipts = await library.transact((shelf) => [
    ...setApart(shelf, sheets).map((sheet) => takeSheet(shelf, sheet)),
    ...updates.map((update) => takeUpdate(shelf, update)),
  ]);
  return [...refusals, ...receipts];
}

/** A batch may have been renamed on its way, so its name decides only whose complaint is heard. */
function parse(
  reader: Reader,
  name: string,
  bytes: Uint8Array,
): { sheets: { id: string }[]; updates: Update[] } {
  try {
    return { sheets: [], updates: JSON.parse(reader.read_batch(name, bytes)) };
  } catch (complaint) {
    try {
      return { sheets: JSON.parse(reader.read_sheets(name, bytes)), updates: [] };
    } catch (error) {
      throw /^batch\b/i.test(name) ? complaint : error;
    }
  }
}
