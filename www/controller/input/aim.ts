// Picks the target of an aimed move from a tap or a direction.

import type { Dir, MoveView, Pos } from "../../core/api.ts";
import { DIRECTIONS } from "../../core/snapshot.ts";

type Target = MoveView["targets"][number];

const MIN_TAP_PIXELS = 36;

/**
 * Returns the tapped target. When the map has zoomed out to show far targets, a near miss counts.
 */
export function targetAt(aim: MoveView, tile: Pos, tilePixels: number): Target | undefined {
  const tolerance = tilePixels < MIN_TAP_PIXELS ? 1.5 : 0;
  const miss = ({ x, y }: Pos): number => Math.hypot(x - tile.x, y - tile.y);
  return aim.targets.filter((one) => miss(one) <= tolerance).sort((a, b) => miss(a) - miss(b))[0];
}

/** Returns the target whose direction from the player is closest to `dir`. */
export function targetTowards(aim: MoveView, from: Pos, dir: Dir): Target | undefined {
  const alignment = ({ x, y }: Pos): number => {
    const [across, down] = [x - from.x, y - from.y];
    return (across * DIRECTIONS[dir].x + down * DIRECTIONS[dir].y) / Math.hypot(across, down);
  };
  const ahead = aim.targets.filter((one) => alignment(one) > 0);
  ahead.sort((a, b) => alignment(b) - alignment(a));
  // A target that takes damage is preferred, or the empty tile straight ahead would always win.
  return ahead.find(({ damage }) => damage > 0) ?? ahead[0];
}
