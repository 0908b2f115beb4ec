// Shapes that cover a patch, which is all the tiles that one element lies on.

import type { CloudView, Pos } from "../../core/api.ts";
import { type Random, randomAt } from "../drawing/noise.ts";
import { contours, softOutline } from "../terrain/contour.ts";

/** Builds one path by calling `add` `count` times for each tile, with the tile's centre. */
export function scatterShapes(
  patch: Pos[],
  salt: number,
  count: number,
  add: (path: Path2D, x: number, y: number, random: Random) => void,
): Path2D {
  const path = new Path2D();
  for (const { x, y } of patch) {
    const random = randomAt(x, y, salt);
    for (let i = 0; i < count; i++) add(path, x + 0.5, y + 0.5, random);
  }
  return path;
}

/** Returns a rounded outline of the patch. */
export function puddle(patch: CloudView[], spread: number, rough: number): Path2D {
  const [columns, rows] = [patch.map(({ x }) => x), patch.map(({ y }) => y)];
  const area = {
    left: Math.min(...columns),
    top: Math.min(...rows),
    right: Math.max(...columns) + 1,
    bottom: Math.max(...rows) + 1,
  };
  const covered = new Set(patch.map(({ x, y }) => `${x},${y}`));
  const edging = { spread, rough, salt: 70 };
  return softOutline(contours(area, (x, y) => covered.has(`${x},${y}`), edging));
}
