import type { CloudView, Pos } from "../../core/api.ts";
import { type Random, randomAt } from "../drawing/noise.ts";
import { contours, softOutline } from "../terrain/contour.ts";

/** One path, to which `add` gives `count` shapes for each tile. `x` and `y` are the tile's middle. */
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

/** The shore of a patch that lies on the ground. */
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
