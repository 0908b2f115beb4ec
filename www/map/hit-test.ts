// A figure can overhang its tile, and what is drawn is what is tapped.

import type { Pos, Snapshot } from "../core.ts";
import type { Pen } from "../figures/bitmap.ts";
import { isOnFigure } from "../figures/sprites.ts";
import { middleOf, type Placement } from "./brush.ts";
import { placementOf } from "./creatures.ts";
import { propPlacement } from "./inhabited/props.ts";
import type { Motion } from "./motion.ts";
import type { Point } from "./shapes.ts";

/** The tile of whatever is drawn at `point`, which is in tiles. */
export function tileDrawnAt(pen: Pen, point: Point, shown: Snapshot, motion: Motion): Pos {
  const ground = { x: Math.floor(point.x), y: Math.floor(point.y) };
  const isHere = ({ x, y }: Pos): boolean => x === ground.x && y === ground.y;
  // Bodies are drawn over the guardian and the props, so each keeps its own tile.
  const bodies = [shown.player, ...shown.creatures, ...shown.company.flatMap(({ at }) => at ?? [])];
  if (bodies.some(isHere)) return ground;

  const covers = (icon: string, { at, size, stance }: Placement): boolean => {
    const { facing = 1, stretch = 1, spin = 0 } = stance;
    const [across, down] = [point.x - at.x, point.y - at.y];
    const [cos, sin] = [Math.cos(spin), Math.sin(spin)];
    const x = ((across * cos + down * sin) * stretch) / facing / size;
    const y = (down * cos - across * sin) / stretch / size;
    return isOnFigure(pen, icon, x, y);
  };
  const creature = shown.creatures.find((one) => {
    const pose = motion.pose(one.id, middleOf(one), performance.now(), one.airborne);
    return covers(one.figure.icon, placementOf(one, pose));
  });
  if (creature) return { x: creature.x, y: creature.y };
  if (shown.things.some(isHere)) return ground;
  const prop = shown.things.find(
    (one) => one.kind === "prop" && covers(one.figure.icon, propPlacement(one)),
  );
  return prop ? { x: prop.x, y: prop.y } : ground;
}
