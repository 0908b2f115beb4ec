// Decides what the camera holds in view at a puzzle.

import type { BoardView, ThingKind } from "../../core/api.ts";
import type { Held } from "../camera.ts";
import { expand } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import { chamberBounds } from "./board-shape.ts";

/** In CSS pixels. A board has to be tapped tile by tile, and a wide lock only has to be read. */
const [SMALLEST_BOARD_TILE, SMALLEST_LOCK_TILE] = [22, 6];
const LOCK_MARGIN = 3;
/** This share of the lock's height is added above it, where its card floats. */
const CARD_SHARE = 0.2;
const LEVER_PARTS: ThingKind[] = ["lever", "grille", "switch"];

export function heldBoard(board: BoardView, view: DrawnView): Held {
  return { ...chamberBounds(board, view.map), smallestTile: SMALLEST_BOARD_TILE };
}

/**
 * From a lever or a flooding valve, with no creature to watch, the player is shown all that it
 * would change.
 */
export function heldWideLock({ things, player, creatures, puzzles }: DrawnView): Held | null {
  const puzzle = puzzles.find(({ pull }) => pull !== null);
  if (!puzzle || player.hunted || creatures.length > 0) return null;
  const handle = things.find(({ x, y, emblem }) => emblem && x === player.x && y === player.y);
  const ofLevers = things.filter(
    ({ kind, emblem }) => LEVER_PARTS.includes(kind) && emblem?.icon === handle?.emblem?.icon,
  );
  const parts = [player, ...ofLevers, ...puzzle.floods];
  const [xs, ys] = [parts.map(({ x }) => x), parts.map(({ y }) => y)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys) + 1];
  const bounds = {
    left: Math.min(...xs),
    top: top - (bottom - top) * CARD_SHARE,
    right: Math.max(...xs) + 1,
    bottom,
  };
  return { ...expand(bounds, LOCK_MARGIN), smallestTile: SMALLEST_LOCK_TILE };
}
