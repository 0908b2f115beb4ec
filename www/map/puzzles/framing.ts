// Decides what the camera holds in view at a puzzle.

import type { BoardView, Pos } from "../../core/api.ts";
import type { Held } from "../camera.ts";
import { type Area, contains, expand } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import { chamberBounds } from "./board-shape.ts";

/** In CSS pixels. A board has to be tapped tile by tile, and a wide lock only has to be read. */
const [SMALLEST_BOARD_TILE, SMALLEST_LOCK_TILE] = [22, 6];
const LOCK_MARGIN = 3;
/** This share of the lock's height is added above it, where its card floats. */
const CARD_SHARE = 0.2;
/** In tiles: the most that a hall's levers span, and how far its doors and their porches are from them. */
const [HALL_SIDE, HALL_MARGIN, PORCH_MARGIN] = [9, 2, 4];

export function heldBoard(board: BoardView, view: DrawnView): Held {
  return { ...chamberBounds(board, view.map), smallestTile: SMALLEST_BOARD_TILE };
}

/**
 * With no creature to watch, a lever hall is held whole while the player is in it. A wider lock is
 * shown only to a player who stands still at its lever or its flooding valve.
 */
export function heldWideLock(view: DrawnView, isWalking: boolean): Held | null {
  const { player, creatures, puzzles } = view;
  if (creatures.length > 0) return null;
  for (const { parts } of puzzles.filter(({ parts }) => parts.length > 0)) {
    const hall = boundsOf(parts);
    const isSmall = Math.max(hall.right - hall.left, hall.bottom - hall.top) <= HALL_SIDE;
    const margin = [HALL_MARGIN, PORCH_MARGIN].find((tiles) =>
      contains(expand(hall, tiles), player),
    );
    if (isSmall && margin)
      return { ...underACard(expand(hall, margin)), smallestTile: SMALLEST_BOARD_TILE };
  }
  const puzzle = puzzles.find(({ pull }) => pull !== null);
  if (!puzzle || isWalking) return null;
  const bounds = underACard(boundsOf([player, ...puzzle.parts, ...puzzle.floods]));
  return { ...expand(bounds, LOCK_MARGIN), smallestTile: SMALLEST_LOCK_TILE };
}

function boundsOf(tiles: Pos[]): Area {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, right: Math.max(...xs) + 1, bottom: Math.max(...ys) + 1 };
}

function underACard(bounds: Area): Area {
  return { ...bounds, top: bounds.top - (bounds.bottom - bounds.top) * CARD_SHARE };
}
