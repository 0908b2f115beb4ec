// A backup is plain JSON whose first field is `$backup`. It holds what a sheet file cannot, such as
// a library of more than 4 MB, and so it is read without the limits and the repairs of sheet files.

import { say } from "../designer-content.ts";

const VERSION = 1;
const BACKUP_START = /^\s*\{\s*"\$backup"\s*:/;
const SNIFFED_BYTES = 200;

export function backupText(fields: object, sheets: object[]): string {
  // The text is built by hand, because an object would put a numeric key before `$backup`.
  return `{"$backup":${VERSION},${JSON.stringify({ ...fields, sheets }).slice(1)}\n`;
}

export async function isBackup(file: File): Promise<boolean> {
  return BACKUP_START.test(await file.slice(0, SNIFFED_BYTES).text());
}

/** Throws a message for the author if the file cannot be read. The sheets are not yet validated. */
export async function readBackup(file: File): Promise<{ sheets: unknown[] }> {
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.$backup > VERSION) throw new Error(say("backup_newer"));
  if (!Array.isArray(backup?.sheets)) throw new Error(say("backup_damaged"));
  return backup;
}
