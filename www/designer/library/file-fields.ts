// A file may have fields of its own beside `sheets`. The library has no files, only sheets, so each
// sheet carries those fields as `$file`, and an export puts them back.

import { bytesOf } from "../sheet/limits.ts";
import { isSame } from "../sheet/shape.ts";
import { MOST_BYTES, type Sheet } from "../sheet/sheet.ts";

type Fields = Record<string, unknown>;

/** These say how a file is to be read, so the writer alone sets them. */
const RESERVED = ["sheets", "format", "$backup"];

/** Gives a file's fields to each of its sheets that does not name its own. */
export function withFileFields(sheets: Sheet[], file: Fields): Sheet[] {
  const fields = Object.fromEntries(
    Object.entries(file).filter(([key]) => !RESERVED.includes(key)),
  );
  // Large fields are kept once, since a copy on every sheet could fill the storage.
  const holders = bytesOf(fields) * sheets.length > MOST_BYTES ? 1 : sheets.length;
  return sheets.map(({ $file: own, ...sheet }, index) => {
    const $file = own ?? (index < holders ? fields : {});
    return Object.keys($file).length > 0 ? { ...sheet, $file } : sheet;
  });
}

/**
 * What a file of these sheets holds. The fields on which their files agree stand beside them. If
 * that is not the whole truth, each sheet also names its own.
 */
export function fileOf(stored: Sheet[]): { fields: Fields; sheets: object[] } {
  const agreed = new Map<string, unknown>();
  const barred = new Set(RESERVED);
  for (const [key, value] of stored.flatMap(({ $file }) => Object.entries($file ?? {}))) {
    if (agreed.has(key) && !isSame(agreed.get(key), value)) barred.add(key);
    agreed.set(key, value);
  }
  // A table with both of these would be read as a sheet.
  if (agreed.has("id")) barred.add("rev");
  const fields = Object.fromEntries([...agreed].filter(([key]) => !barred.has(key)));
  const isShared = stored.every(({ $file }) => isSame($file ?? {}, fields));
  const sheets = stored.map(({ $file, $importedAs: _, ...sheet }) =>
    isShared ? sheet : { ...sheet, $file: $file ?? {} },
  );
  return { fields, sheets };
}
