// What the walls that were built, and not dug, have in common.

import { type Random, randomAt } from "../../drawing/noise.ts";
import { contains, expand, type Point } from "../../drawing/shapes.ts";
import { type Loop, wrapAt } from "../contour.ts";
import type { Patch } from "../patch.ts";

/** A band that follows the edge of the cave. Half of its width shows. */
export type Ledge = [colour: string, width: number];

/** The material that covers a network's rock. */
export interface Lining {
  /** Paints the mass of the wall as it is seen from above. */
  top(patch: Patch): void;
  /** The bands round the cave, widest first. */
  ledges(patch: Patch): Ledge[];
  /** Paints the faces of the north walls. The caller clips it to them. */
  face(patch: Patch, loops: Loop[], height: number): void;
  /** Paints over the floor's slabs, faintly enough that nothing is taken for an item. */
  floor(patch: Patch): void;
}

/** A point at the foot of a north wall. */
export interface Footing extends Point {
  /** Counts up from west to east. */
  column: number;
  /** How far the wall's foot drops for each tile eastwards. */
  slope: number;
  random: Random;
}

/** Returns where the north walls cross lines that are `spacing` apart, on which all chunks agree. */
export function footings({ area }: Patch, loops: Loop[], spacing: number): Footing[] {
  const nearby = expand(area, 1.5);
  const found: Footing[] = [];
  for (const loop of loops) {
    loop.forEach((from, i) => {
      const to = wrapAt(loop, i + 1);
      if (to.x <= from.x || !contains(nearby, from)) return;
      const slope = (to.y - from.y) / (to.x - from.x);
      for (let column = Math.ceil(from.x / spacing); column * spacing < to.x; column++) {
        const x = column * spacing;
        const y = from.y + (x - from.x) * slope;
        found.push({ x, y, column, slope, random: randomAt(column, Math.round(y), 14) });
      }
    });
  }
  return found;
}
