import type { Game } from "./game.ts";
import { writeExport } from "./saves/export-file.ts";

/**
 * Writes the report that the crash panel offers, without calling the core. Importing the report and
 * repeating its last action reproduces the fault.
 */
export async function crashReport({ play, saves }: Game, error: unknown): Promise<string> {
  const save = saves.storedRunText();
  return [
    `Hollowpack stopped: ${error}`,
    `Last action: ${play.lastInput ?? "none"}`,
    `Script: ${import.meta.url.split("/").at(-1)}`,
    `Browser: ${navigator.userAgent}`,
    error instanceof Error ? error.stack : "",
    "",
    save === null ? "No save is stored." : await writeExport({ run: save }).catch(() => save),
  ].join("\n");
}
