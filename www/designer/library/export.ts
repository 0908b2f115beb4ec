import { MOST_BYTES, type Sheet } from "../sheet/sheet.ts";
import { backupText } from "./backup.ts";
import { fileOf } from "./file-fields.ts";
import { loadReader, readFiles } from "./files.ts";

export type Format = "json" | "toml";

export interface Export {
  text: string;
  format: Format;
  isBackup: boolean;
}

/** A sheet file if one can be written that imports whole, and otherwise a backup. It never refuses. */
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
  // The reader would only refuse it, after taking memory that a phone may not have.
  if (json.length > MOST_BYTES) return null;
  const text = (await loadReader()).write_sheets(json, format);
  const { arrivals } = await readFiles([new File([text], `export.${format}`)]);
  return arrivals.flat().length === sheets.length ? text : null;
}

export function download(stem: string, { text, format }: Export): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `application/${format}` }));
  link.download = `${stem}.${format}`;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
