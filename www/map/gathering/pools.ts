// Paints fishing pools: the colour of the water, and what marks out each terco.

import type { Pos } from "../../core/api.ts";
import { INK } from "../drawing/brush.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { fill, oval, type Point, polygon, softDisc, stone, stroke } from "../drawing/shapes.ts";
import { contours, softOutline } from "../terrain/contour.ts";
import type { Site, Surroundings } from "./sites.ts";

const FOAM = "#f0fbff";
/** This is a cold colour, so that pale water mixed with it still looks wet. */
const DEPTHS = "#0a3450";
const REACH = 4;

/** Shores are cached, because tracing one is too slow to repeat on every frame. */
const shores = new WeakMap<Site, Path2D>();

/** A pool that has been fished out goes grey. */
export function paintPool(surroundings: Surroundings, thing: Site): void {
  const { ctx } = surroundings;
  const own = thing.site.water_tint ?? thing.figure.tint;
  const tint = thing.done ? mix(own, "#3a3d44", 0.72) : own;
  const shore = shores.get(thing) ?? shoreOf(thing);
  shores.set(thing, shore);
  stroke(ctx, shore, withAlpha(INK, 0.45), 0.16);
  fill(ctx, shore, mix(tint, DEPTHS, 0.6));
  ctx.save();
  ctx.clip(shore);
  for (const width of [0.5, 0.28]) stroke(ctx, shore, withAlpha(tint, 0.22), width);
  ctx.restore();
  stroke(ctx, shore, mix(tint, "#ffffff", thing.done ? 0.1 : 0.5), 0.05);
  const middle = middleOfWater(thing);
  POOL_PAINTERS[thing.site.terco]?.({ ...surroundings, tint }, shore, middle);
  if (!thing.done) stroke(ctx, oval(0, 0.08, 0.38, 0.24), withAlpha(FOAM, 0.45), 0.025);
}

/** Traces the shore, with the centre of the site as its origin. */
function shoreOf({ x, y, site }: Site): Path2D {
  const area = { left: x - REACH, top: y - REACH, right: x + REACH, bottom: y + REACH };
  const isWater = (across: number, down: number): boolean =>
    [{ x, y }, ...site.water].some((tile) => tile.x === across && tile.y === down);
  // This edge style matches the terrain's, so that the colour covers the water painted there.
  const loops = contours(area, isWater, { spread: 0.05, rough: 0.8, salt: 32 });
  return softOutline(
    loops.map((loop) => loop.map((at) => ({ x: at.x - x - 0.5, y: at.y - y - 0.5 }))),
  );
}

function middleOfWater(thing: Site): Point {
  const { water } = thing.site;
  const mean = (axis: keyof Pos): number =>
    water.reduce((sum, tile) => sum + (tile[axis] - thing[axis]) / water.length, 0);
  return { x: mean("x"), y: mean("y") };
}

const POOL_PAINTERS: Record<
  string,
  (surroundings: Surroundings, shore: Path2D, middle: Point) => void
> = {
  small({ ctx, ring, random }) {
    for (const { x, y } of ring(12, 0.52)) {
      const kerb = new Path2D();
      stone(kerb, x, y, 0.14, random);
      stroke(ctx, kerb, INK, 0.05);
      fill(ctx, kerb, mix("#b8ae9c", "#77706a", random()));
    }
  },

  wide({ ctx }, shore, { x, y }) {
    ctx.save();
    ctx.clip(shore);
    for (const reach of [0.35, 0.7, 1.05]) {
      stroke(ctx, oval(x, y, reach, reach * 0.7), withAlpha(FOAM, 0.4 - reach * 0.2), 0.03);
    }
    ctx.restore();
  },

  shallow({ ctx, ring, random, tint }) {
    softDisc(ctx, 0, 0, 1.75, tint, 0.6);
    const pebbles = new Path2D();
    for (const { x, y } of [...ring(7, 0.75), ...ring(9, 1.1)]) {
      stone(pebbles, x, y, random(0.05, 0.1), random);
    }
    fill(ctx, pebbles, withAlpha(INK, 0.3), 0.03);
    fill(ctx, pebbles, mix(tint, "#fff4dc", 0.6));
  },

  deep({ ctx }, shore, { x, y }) {
    ctx.save();
    ctx.clip(shore);
    for (const reach of [1.6, 1.3, 1]) softDisc(ctx, x, y, reach, "#000004", 1);
    ctx.restore();
  },

  fall({ ctx, sides, random, tint }) {
    const [wall = { x: 0, y: -1 }] = sides("rock");
    ctx.save();
    ctx.rotate(Math.atan2(wall.x, -wall.y));
    const curtain = polygon([-0.2, -1.25, 0.2, -1.25, 0.36, -0.3, -0.36, -0.3]);
    stroke(ctx, curtain, withAlpha(INK, 0.6), 0.08);
    fill(ctx, curtain, mix(tint, "#3a9ad8", 0.55));
    const [streaks, foam] = [new Path2D(), new Path2D()];
    for (const across of [-0.3, -0.15, 0, 0.15, 0.3]) {
      polygon([across * 0.55, random(-1.25, -1), across, random(-0.6, -0.35)], streaks);
      oval(across * 1.15, random(-0.36, -0.26), 0.12, 0.1, foam);
    }
    stroke(ctx, streaks, tint, 0.045);
    fill(ctx, foam, tint);
    ctx.restore();
  },

  reedy({ ctx, ring, random }) {
    const [stems, heads] = [new Path2D(), new Path2D()];
    for (const { x, y } of ring(10, 0.66)) {
      const [tip, top] = [x * 1.15, y - random(0.1, 0.28)];
      polygon([x, y + 0.22, tip, top], stems);
      polygon([x, y + 0.22, x + random(-0.2, 0.2), y - 0.02], stems);
      oval(tip, top, 0.04, 0.09, heads);
    }
    stroke(ctx, stems, INK, 0.08);
    stroke(ctx, stems, "#8fdc6a", 0.04);
    stroke(ctx, heads, INK, 0.04);
    fill(ctx, heads, "#b07a3c");
  },

  red({ ctx, tint }, shore) {
    fill(ctx, shore, withAlpha(mix(tint, "#500c18", 0.5), 0.75));
    stroke(ctx, shore, withAlpha("#4a1c10", 0.4), 0.42);
    // The shore is broken, so that this pool differs from the others in more than colour.
    ctx.setLineDash([0.03, 0.2, 0.12, 0.17]);
    stroke(ctx, shore, "#2c120c", 0.19);
    stroke(ctx, shore, mix(tint, "#5c3020", 0.62), 0.13);
    ctx.setLineDash([]);
  },
};
