import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Makes an empty folder that is deleted when the test `t` ends. */
export function tempFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "hollowpack-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
