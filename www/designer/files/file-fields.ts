// A file may have fields of its own beside `sheets`. The library has no files, only sheets, so each
// sheet carries those fields as `$file`, and an export puts them back.

import { bytesOf } from "../sheet/limits.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import { MAX_BYTES, type Sheet } from "../sheet/sheet.ts";

type Fields = Record<string, unknown>;

/** These say how a file is to be read, so the writer alone sets them. */
const RESERVED = ["sheets", "format", "$backup"];

/** Gives a file's fields to each of its sheets that does not name its own. */
export function withFileFields(sheets: Sheet[], file: Fields): Sheet[] {
  const fields = Object.fromEntries(
    Object.entries(file).filter(([key]) => !RESERVED.includes(key)),
  );
  // Large fields are kept once, since a copy on every sheet could fill the storage.
  const carriers = bytesOf(fields) * sheets.length > MAX_BYTES ? 1 : sheets.length;
  return sheets.map(({ $file: own, ...sheet }, index) => {
    const $file = own ?? (index < carriers ? fields : {});
    return Object.keys($file).length > 0 ? { ...sheet, $file } : sheet;
  });
}

/**
 * Returns what a file of these sheets holds. Fields on which their source files agree go beside
 * `sheets`. If the files differ at all, each sheet also keeps its own as `$file`.
 */
export function fileOf(stored: Sheet[]): { fields: Fields; sheets: object[] } {
  const agreed = new Map<string, unknown>();
  const excluded = new Set(RESERVED);
  for (const [key, value] of stored.flatMap(({ $file }) => Object.entries($file ?? {}))) {
    if (agreed.has(key) && !deepEqual(agreed.get(key), value)) excluded.add(key);
    agreed.set(key, value);
  }
  // A table with both of these would be read as a sheet.
  if (agreed.has("id")) excluded.add("rev");
  const fields = Object.fromEntries([...agreed].filter(([key]) => !excluded.has(key)));
  const isShared = stored.every(({ $file }) => deepEqual($file ?? {}, fields));
  const sheets = stored.map(({ $file, $importedAs: _, ...sheet }) =>
    isShared ? sheet : { ...sheet, $file: $file ?? {} },
  );
  return { fields, sheets };
}
