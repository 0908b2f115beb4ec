// Reads the settings that are numbers. A profile can be imported, so a stored one may be anything.

import type { Saves } from "./saves.ts";

/** The sizes of text on offer, as percentages of the browser's own. */
export const TEXT_SIZES = [100, 125, 150] as const;

export function textSize(saves: Saves): number {
  return TEXT_SIZES.find((size) => `${size}` === saves.setting("text_size")) ?? 100;
}

/** Returns a percentage. */
export function volume(saves: Saves): number {
  const stored = Number.parseInt(saves.setting("volume"), 10);
  return stored >= 0 && stored <= 100 ? stored : 100;
}
