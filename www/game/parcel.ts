// What is exported and imported: a run, or a whole profile.

import { type Backup, load_run, type Records, type Snapshot, snapshot } from "../core.ts";
import { say } from "../page-content.ts";
import { armour, unarmour } from "./armour.ts";
import { codeOf } from "./refusal.ts";
import type { Saves } from "./saves.ts";

export type Parcel = { run: string } | (Backup & { name: string });

/** A parcel that has been checked, with what to tell the player before taking it in. */
export type Delivery =
  | { type: "run"; save: string; view: Snapshot }
  | { type: "profile"; name: string; backup: Backup; records: Records };

export function wrap(parcel: Parcel): Promise<string> {
  return armour(JSON.stringify(parcel));
}

/** Throws an error with a sentence for the player if `message` holds nothing usable. */
export async function unwrap(message: string, saves: Saves): Promise<Delivery> {
  const json = await unarmour(message);
  if (json === null) return bareRun(message);
  const { name, profile, history, run } = fieldsOf(json);
  if (name !== undefined && profile !== undefined && history !== undefined) {
    const backup = { profile, history, run: run ?? null };
    return { type: "profile", name, backup, records: saves.inspect(backup) };
  }
  if (run === undefined) throw new Error(say("import_altered"));
  return liveRun(run);
}

function fieldsOf(json: string): Record<string, string> {
  try {
    const fields = Object.entries<unknown>(JSON.parse(json));
    return Object.fromEntries(
      fields.filter((field): field is [string, string] => typeof field[1] === "string"),
    );
  } catch {
    return {};
  }
}

/** A save as the core writes it. Its checksum tells which way of undoing a mail's wrapping is right. */
function bareRun(message: string): Delivery {
  const lines = message.split(/\r\n?|\n/).map((line) => line.replace(/^(\s*>)+ ?/, ""));
  let failure: unknown = new Error(say("import_nothing"));
  const joined = [lines.join(""), lines.join(" ")];
  for (const text of [...joined, ...joined.map((one) => one.replaceAll("\u00a0", " "))]) {
    const start = text.indexOf("hollowpack-run");
    if (start < 0) continue;
    try {
      return liveRun(text.slice(start, text.lastIndexOf("}") + 1));
    } catch (error) {
      if (codeOf(error) !== "damaged_save") throw error;
      failure = error;
    }
  }
  throw failure;
}

function liveRun(save: string): Delivery {
  const run = load_run(save);
  const view = snapshot(run);
  run.free();
  if (view.phase === "dead") throw new Error(say("import_over"));
  return { type: "run", save, view };
}
