import type { Snapshot } from "../core.ts";

/** Then notices lie over the log, since anywhere on the map they could hide a creature. */
export function isWary({ player, creatures }: Snapshot): boolean {
  return player.hunted || creatures.length > 0;
}
