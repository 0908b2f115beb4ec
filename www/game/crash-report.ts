import type { Game } from "./game.ts";
import { wrap } from "./parcel.ts";

/** Calls nothing in the core. Importing the report and repeating its action repeats the fault. */
export async function reportOf({ play, saves }: Game, error: unknown): Promise<string> {
  const save = saves.lastGood();
  return [
    `Hollowpack stopped: ${error}`,
    `Last action: ${play.lastAsked ?? "none"}`,
    `Script: ${import.meta.url.split("/").at(-1)}`,
    `Browser: ${navigator.userAgent}`,
    error instanceof Error ? error.stack : "",
    "",
    save === null ? "No save is stored." : await wrap({ run: save }).catch(() => save),
  ].join("\n");
}
