import paths from "virtual:icon-paths";
import { lazyImport } from "../../browser/lazy-import.ts";
import { iconsIn } from "./icons-in.ts";

/** A figure that has not arrived must still be seen to be there. */
const PLACEHOLDER = "M256 56 456 256 256 456 56 256zM256 176 176 256 256 336 336 256z";

/** SVG path data on a 512 grid. */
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

/** The game starts with only the figures that a new run opens on. */
export async function fetchOutlines(): Promise<void> {
  if (!hasTheRest) addTheRest((await loadTheRest()).default);
}

export function addTheRest(rest: Record<string, string>): void {
  Object.assign(paths, rest);
  hasTheRest = true;
}
