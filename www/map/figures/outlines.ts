// Fills the page's table of outlines. Most are fetched after the game has started.

import paths from "virtual:icon-paths";
import { lazyImport } from "../../browser/lazy-import.ts";
import { iconsIn } from "./icons-in.ts";
import { addOutlines, hasOutline } from "./outline-table.ts";

export { outlineOf } from "./outline-table.ts";

addOutlines(paths);

export function canDraw(data: unknown): boolean {
  return iconsIn(data).every(hasOutline);
}

const loadTheRest = lazyImport(() => import("virtual:icon-paths/later"));
let hasTheRest = false;

/** Fetches the outlines that a new run does not need at its start. */
export async function fetchOutlines(): Promise<void> {
  if (!hasTheRest) addTheRest((await loadTheRest()).default);
}

export function addTheRest(rest: Record<string, string>): void {
  addOutlines(rest);
  hasTheRest = true;
}
