// Writes an export of a run or a profile, and checks one that is being imported.

import { type Backup, load_run, type Records, type Snapshot, snapshot } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { decodeExport, encodeExport } from "./export-encoding.ts";
import type { ExportData, Saves } from "./saves.ts";

/** An import that has been validated, with the details to show before the player accepts it. */
export type CheckedImport =
  | { type: "run"; save: string; view: Snapshot }
  | { type: "profile"; name: string; backup: Backup; records: Records };

export function writeExport(data: ExportData): Promise<string> {
  return encodeExport(JSON.stringify(data));
}

/** Throws an error with a message for the player if `message` holds nothing usable. */
export async function readImport(message: string, saves: Saves): Promise<CheckedImport> {
  const json = await decodeExport(message);
  if (json === null) return readBareSave(message);
  const { name, profile, history, run } = stringFields(json);
  if (name !== undefined && profile !== undefined && history !== undefined) {
    const backup = { profile, history, run: run ?? null };
    return { type: "profile", name, backup, records: saves.inspect(backup) };
  }
  if (run === undefined) throw new Error(say("import_altered"));
  return checkRun(run);
}

function stringFields(json: string): Record<string, string> {
  try {
    const fields = Object.entries<unknown>(JSON.parse(json));
    return Object.fromEntries(
      fields.filter((field): field is [string, string] => typeof field[1] === "string"),
    );
  } catch {
    return {};
  }
}

/** Reads a save that is not encoded, such as the command line's file. Text around it is ignored. */
function readBareSave(message: string): CheckedImport {
  const start = message.indexOf("hollowpack-run");
  if (start < 0) throw new Error(say("import_nothing"));
  return checkRun(message.slice(start, message.lastIndexOf("}") + 1));
}

function checkRun(save: string): CheckedImport {
  const run = load_run(save);
  const view = snapshot(run);
  run.free();
  if (view.phase === "dead") throw new Error(say("import_over"));
  return { type: "run", save, view };
}
