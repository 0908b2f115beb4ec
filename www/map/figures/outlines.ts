// Holds the SVG outline of each figure's icon. Most are fetched after the game has started.

import paths from "virtual:icon-paths";
import { lazyImport } from "../../browser/lazy-import.ts";
import { iconsIn } from "./icons-in.ts";

/** This diamond is drawn for an icon that has not been fetched yet. */
const PLACEHOLDER = "M256 56 456 256 256 456 56 256zM256 176 176 256 256 336 336 256z";

/** Returns SVG path data on a 512 grid. */
export function outlineOf(icon: string): string {
  return paths[icon] ?? PLACEHOLDER;
}

export function hasOutline(icon: string): boolean {
  return icon in paths;
}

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
  Object.assign(paths, rest);
  hasTheRest = true;
}
