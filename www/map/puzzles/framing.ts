// Decides what the camera holds in view at a puzzle.

import type { BoardView, ThingKind } from "../../core/api.ts";
import type { Held } from "../camera.ts";
import { expand } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import { chamberBounds } from "./board-shape.ts";

/** In CSS pixels. A board has to be tapped tile by tile, and a lever lock only has to be read. */
const [SMALLEST_BOARD_TILE, SMALLEST_LEVERS_TILE] = [22, 6];
const LEVERS_MARGIN = 3;
const LEVER_PARTS: ThingKind[] = ["lever", "grille", "switch"];

export function heldBoard(board: BoardView, view: DrawnView): Held {
  return { ...chamberBounds(board, view.map), smallestTile: SMALLEST_BOARD_TILE };
}

/** From a lever, with no creature to watch, the player is shown all the parts of its lock. */
export function heldLevers({ things, player, creatures }: DrawnView): Held | null {
  const lever = things.find(
    ({ kind, x, y }) => kind === "lever" && x === player.x && y === player.y,
  );
  if (!lever || player.hunted || creatures.length > 0) return null;
  const parts = things.filter(
    ({ kind, emblem }) => LEVER_PARTS.includes(kind) && emblem?.icon === lever.emblem?.icon,
  );
  const [xs, ys] = [parts.map(({ x }) => x), parts.map(({ y }) => y)];
  const bounds = {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs) + 1,
    bottom: Math.max(...ys) + 1,
  };
  return { ...expand(bounds, LEVERS_MARGIN), smallestTile: SMALLEST_LEVERS_TILE };
}
