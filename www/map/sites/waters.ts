import type { Pos } from "../../core.ts";
import { faded, mix } from "../../figures/colour.ts";
import { INK } from "../brush.ts";
import { fill, haze, oval, type Point, polygon, stone, stroke } from "../shapes.ts";
import { contours, softOutline } from "../terrain/contour.ts";
import type { Setting } from "./settings.ts";
import type { Site } from "./sites.ts";

const FOAM = "#f0fbff";
/** Cold, so that pale water still looks wet. */
const DEPTHS = "#0a3450";
const REACH = 4;

/** Tracing a shore is too slow to repeat on every frame of one snapshot. */
const shores = new WeakMap<Site, Path2D>();

/** Colours a pool's water, and adds what marks out its terco. A fished-out one goes grey. */
export function paintPool(setting: Setting, thing: Site): void {
  const { pen } = setting;
  const own = thing.site.water_tint ?? thing.figure.tint;
  const tint = thing.done ? mix(own, "#3a3d44", 0.72) : own;
  const shore = shores.get(thing) ?? shoreOf(thing);
  shores.set(thing, shore);
  stroke(pen, shore, faded(INK, 0.45), 0.16);
  fill(pen, shore, mix(tint, DEPTHS, 0.6));
  pen.save();
  pen.clip(shore);
  for (const width of [0.5, 0.28]) stroke(pen, shore, faded(tint, 0.22), width);
  pen.restore();
  stroke(pen, shore, mix(tint, "#ffffff", thing.done ? 0.1 : 0.5), 0.05);
  const middle = middleOfWater(thing);
  POOL_SETTINGS[thing.site.terco]?.({ ...setting, tint }, shore, middle);
  if (!thing.done) stroke(pen, oval(0, 0.08, 0.38, 0.24), faded(FOAM, 0.45), 0.025);
}

/** Both are measured from the middle of the site. */
function shoreOf({ x, y, site }: Site): Path2D {
  const area = { left: x - REACH, top: y - REACH, right: x + REACH, bottom: y + REACH };
  const isWater = (across: number, down: number): boolean =>
    [{ x, y }, ...site.water].some((tile) => tile.x === across && tile.y === down);
  // The terrain's own edging, so that the colour covers its water.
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

const POOL_SETTINGS: Record<string, (setting: Setting, shore: Path2D, middle: Point) => void> = {
  small({ pen, ring, roll }) {
    for (const { x, y } of ring(12, 0.52)) {
      const kerb = new Path2D();
      stone(kerb, x, y, 0.14, roll);
      stroke(pen, kerb, INK, 0.05);
      fill(pen, kerb, mix("#b8ae9c", "#77706a", roll()));
    }
  },

  wide({ pen }, shore, { x, y }) {
    pen.save();
    pen.clip(shore);
    for (const reach of [0.35, 0.7, 1.05]) {
      stroke(pen, oval(x, y, reach, reach * 0.7), faded(FOAM, 0.4 - reach * 0.2), 0.03);
    }
    pen.restore();
  },

  shallow({ pen, ring, roll, tint }) {
    haze(pen, 0, 0, 1.75, tint, 0.6);
    const pebbles = new Path2D();
    for (const { x, y } of [...ring(7, 0.75), ...ring(9, 1.1)]) {
      stone(pebbles, x, y, roll(0.05, 0.1), roll);
    }
    fill(pen, pebbles, faded(INK, 0.3), 0.03);
    fill(pen, pebbles, mix(tint, "#fff4dc", 0.6));
  },

  deep({ pen }, shore, { x, y }) {
    pen.save();
    pen.clip(shore);
    for (const reach of [1.6, 1.3, 1]) haze(pen, x, y, reach, "#000004", 1);
    pen.restore();
  },

  fall({ pen, sides, roll, tint }) {
    const [wall = { x: 0, y: -1 }] = sides("rock");
    pen.save();
    pen.rotate(Math.atan2(wall.x, -wall.y));
    const sheet = polygon([-0.2, -1.25, 0.2, -1.25, 0.36, -0.3, -0.36, -0.3]);
    stroke(pen, sheet, faded(INK, 0.6), 0.08);
    fill(pen, sheet, mix(tint, "#3a9ad8", 0.55));
    const [streaks, foam] = [new Path2D(), new Path2D()];
    for (const across of [-0.3, -0.15, 0, 0.15, 0.3]) {
      polygon([across * 0.55, roll(-1.25, -1), across, roll(-0.6, -0.35)], streaks);
      oval(across * 1.15, roll(-0.36, -0.26), 0.12, 0.1, foam);
    }
    stroke(pen, streaks, tint, 0.045);
    fill(pen, foam, tint);
    pen.restore();
  },

  reedy({ pen, ring, roll }) {
    const [stems, heads] = [new Path2D(), new Path2D()];
    for (const { x, y } of ring(10, 0.66)) {
      const [tip, top] = [x * 1.15, y - roll(0.1, 0.28)];
      polygon([x, y + 0.22, tip, top], stems);
      polygon([x, y + 0.22, x + roll(-0.2, 0.2), y - 0.02], stems);
      oval(tip, top, 0.04, 0.09, heads);
    }
    stroke(pen, stems, INK, 0.08);
    stroke(pen, stems, "#8fdc6a", 0.04);
    stroke(pen, heads, INK, 0.04);
    fill(pen, heads, "#b07a3c");
  },

  red({ pen, tint }, shore) {
    fill(pen, shore, faded(mix(tint, "#500c18", 0.5), 0.75));
    stroke(pen, shore, faded("#4a1c10", 0.4), 0.42);
    // A scabbed shore, so that it is told from the others by more than its colour.
    pen.setLineDash([0.03, 0.2, 0.12, 0.17]);
    stroke(pen, shore, "#2c120c", 0.19);
    stroke(pen, shore, mix(tint, "#5c3020", 0.62), 0.13);
    pen.setLineDash([]);
  },
};
