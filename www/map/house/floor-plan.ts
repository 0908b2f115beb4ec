// Works out the outline of the house from its tiles.

import type { HouseView, Pos } from "../../core/api.ts";
import { Tile } from "../../core/tiles.ts";
import { type Area, eachTile } from "../drawing/shapes.ts";
import { SIDES } from "../terrain/ground.ts";

/** How far the walls reach beyond the tiles that they enclose. */
export const WALL = 0.36;

/** The shapes of a house at one stage. */
export interface FloorPlan {
  floor: Pos[];
  /** The tiles just north of the floor, where the wall is seen from the front. */
  faces: Pos[];
  /** The line round the floor and the faces. */
  edge: Path2D;
  bounds: Area;
}

export function floorPlanOf({ map }: HouseView): FloorPlan {
  const isFloor = (x: number, y: number): boolean =>
    x >= 0 && x < map.width && (map.terrain[y * map.width + x] ?? Tile.rock) > Tile.rock;
  const isInside = (x: number, y: number): boolean => isFloor(x, y) || isFloor(x, y + 1);
  const [floor, faces, edge] = [[] as Pos[], [] as Pos[], new Path2D()];
  eachTile({ left: 0, top: 0, right: map.width, bottom: map.height }, (x, y) => {
    if (!isInside(x, y)) return;
    (isFloor(x, y) ? floor : faces).push({ x, y });
    for (const side of SIDES.filter((side) => !isInside(x + side.x, y + side.y))) {
      edge.moveTo(x + (1 + side.x - side.y) / 2, y + (1 + side.y - side.x) / 2);
      edge.lineTo(x + (1 + side.x + side.y) / 2, y + (1 + side.y + side.x) / 2);
    }
  });
  const [columns, rows] = [floor.map(({ x }) => x), floor.map(({ y }) => y)];
  const margin = WALL + 0.08;
  const bounds = {
    left: Math.min(...columns) - margin,
    top: Math.min(...rows) - 1 - margin,
    right: Math.max(...columns) + 1 + margin,
    bottom: Math.max(...rows) + 1 + margin,
  };
  return { floor, faces, edge, bounds };
}

export function tilesPath(tiles: Pos[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of tiles) path.rect(x, y, 1, 1);
  return path;
}

export function box(x: number, y: number, width: number, height: number, round = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, round);
  return path;
}
