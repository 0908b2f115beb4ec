// A backup is plain JSON whose first field is `$backup`. It holds what a sheet file cannot, such as
// a library of more than 4 MB, and so it is read without the limits and the repairs of sheet files.

import { say } from "../designer-content.ts";

const VERSION = 1;
const OPENING = /^\s*\{\s*"\$backup"\s*:/;
const OPENING_BYTES = 200;

export function backupText(fields: object, sheets: object[]): string {
  // An object would put a field whose name is a number before the mark.
  return `{"$backup":${VERSION},${JSON.stringify({ ...fields, sheets }).slice(1)}\n`;
}

export async function isBackup(file: File): Promise<boolean> {
  return OPENING.test(await file.slice(0, OPENING_BYTES).text());
}

/** Throws a sentence if it cannot be read. The sheets have yet to be checked. */
export async function readBackup(file: File): Promise<{ sheets: unknown[] }> {
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.$backup > VERSION) throw new Error(say("backup_newer"));
  if (!Array.isArray(backup?.sheets)) throw new Error(say("backup_damaged"));
  return backup;
}
