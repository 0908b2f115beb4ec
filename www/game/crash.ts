import type { Game } from "./game.ts";
import { wrap } from "./parcel.ts";

/** A panic, or memory running out. The core cannot be trusted afterwards. */
export function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError;
}

/** Hears of traps that nobody caught, whichever call they came from. */
export function listenForTraps(onTrap: (error: unknown) => void, signal: AbortSignal): void {
  const hear = (error: unknown): void => {
    if (isTrap(error)) onTrap(error);
  };
  window.addEventListener("error", ({ error }) => hear(error), { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => hear(reason), { signal });
}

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
    save === null ? "No save is stored." : await wrap({ run: save }),
  ].join("\n");
}
