// Finds the walls and doorways of a chamber, which its board leaves out.

import type { BoardView, MapView, Pos } from "../../core/api.ts";
import { Tile } from "../../core/tiles.ts";
import { type Area, eachTile, expand } from "../drawing/shapes.ts";

const SOLID: number[] = [Tile.rock, Tile.pillar];

function boundsOf({ corner, width, height }: BoardView): Area {
  return { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height };
}

/** Returns the known tiles that touch the board and are not part of it, north first. */
function tilesRound(board: BoardView, map: MapView): (Pos & { isSolid: boolean })[] {
  const found: (Pos & { isSolid: boolean })[] = [];
  eachTile(expand(boundsOf(board), 1), (x, y) => {
    const terrain = map.terrain[y * map.width + x];
    const gaps = board.tiles.map(({ at }) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)));
    if (terrain && Math.min(...gaps) === 1) found.push({ x, y, isSolid: SOLID.includes(terrain) });
  });
  return found;
}

export function wallsRound(board: BoardView, map: MapView): Pos[] {
  return tilesRound(board, map).filter(({ isSolid }) => isSolid);
}

/** Returns the rectangle that holds the board, its doorway and its gate. */
export function chamberBounds(board: BoardView, map: MapView): Area {
  const area = boundsOf(board);
  for (const { x, y, isSolid } of tilesRound(board, map)) {
    if (isSolid) continue;
    area.left = Math.min(area.left, x);
    area.top = Math.min(area.top, y);
    area.right = Math.max(area.right, x + 1);
    area.bottom = Math.max(area.bottom, y + 1);
  }
  return area;
}
