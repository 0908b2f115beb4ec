// Writes sheets out as a file or as text.

import { MAX_BYTES, type Sheet } from "../sheet/sheet.ts";
import { backupText } from "./backup.ts";
import { fileOf } from "./file-fields.ts";
import { readFiles } from "./import.ts";
import { loadSheetsWasm } from "./load-sheets-wasm.ts";

export type Format = "json" | "toml";

export interface Export {
  text: string;
  format: Format;
  isBackup: boolean;
}

/**
 * Writes a sheet file if one would import whole, and otherwise a backup, so that an export never
 * fails.
 */
export async function exportOf(stored: Sheet[], format: Format): Promise<Export> {
  const { fields, sheets } = fileOf(stored);
  const text = await sheetFileText(fields, sheets, format).catch(() => null);
  if (text !== null) return { text, format, isBackup: false };
  return { text: backupText(fields, sheets), format: "json", isBackup: true };
}

async function sheetFileText(
  fields: object,
  sheets: object[],
  format: Format,
): Promise<string | null> {
  const json = JSON.stringify(Object.keys(fields).length > 0 ? { ...fields, sheets } : sheets);
  // The wasm would only refuse this much text, after using memory that a phone may not have.
  if (json.length > MAX_BYTES) return null;
  const text = (await loadSheetsWasm()).write_sheets(json, format);
  const { sheetsByFile } = await readFiles([new File([text], `export.${format}`)]);
  return sheetsByFile.flat().length === sheets.length ? text : null;
}

export function download(stem: string, { text, format }: Export): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `application/${format}` }));
  link.download = `${stem}.${format}`;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
