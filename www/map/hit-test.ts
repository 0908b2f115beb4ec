// Finds what a tap landed on. A figure can overhang its tile, and a tap on any part of it counts.

import type { Pos } from "../core/api.ts";
import type { Pose } from "./animation/animator.ts";
import { propPlacement } from "./camps/props.ts";
import { placementOf } from "./creatures/creatures.ts";
import { blankBitmap, type Context2D, SOFTWARE_CANVAS } from "./drawing/bitmap.ts";
import type { Placement } from "./drawing/brush.ts";
import type { Point } from "./drawing/shapes.ts";
import type { DrawnView } from "./drawn-view.ts";
import { isOnFigure } from "./figures/sprites.ts";

/** Paths can be tested only on a context. Nothing is drawn on this one. */
let pathTester: Context2D | undefined;

/** Returns the tile of whatever is drawn at `point`, which is in tiles. */
export function tileDrawnAt(point: Point, view: DrawnView, poses: Map<number, Pose>): Pos {
  const ground = { x: Math.floor(point.x), y: Math.floor(point.y) };
  const isHere = ({ x, y }: Pos): boolean => x === ground.x && y === ground.y;
  // Bodies are drawn over guardians and props, so a tap on a body's own tile always goes to it.
  const bodies = [view.player, ...view.creatures, ...view.company.flatMap(({ at }) => at ?? [])];
  if (bodies.some(isHere)) return ground;

  const covers = (icon: string, { at, size, transform }: Placement): boolean => {
    const { facing = 1, stretch = 1, spin = 0 } = transform;
    const [across, down] = [point.x - at.x, point.y - at.y];
    const [cos, sin] = [Math.cos(spin), Math.sin(spin)];
    const x = ((across * cos + down * sin) * stretch) / facing / size;
    const y = (down * cos - across * sin) / stretch / size;
    pathTester ??= blankBitmap(1, 1, SOFTWARE_CANVAS);
    return isOnFigure(pathTester, icon, x, y);
  };
  const creature = view.creatures.find((one) => {
    const pose = poses.get(one.id);
    return pose && covers(one.figure.icon, placementOf(one, pose));
  });
  if (creature) return { x: creature.x, y: creature.y };
  if (view.things.some(isHere)) return ground;
  const prop = view.things.find(
    (one) => one.kind === "prop" && covers(one.figure.icon, propPlacement(one)),
  );
  return prop ? { x: prop.x, y: prop.y } : ground;
}
