import type { Snapshot } from "../core.ts";
import type { Pen } from "../figures/bitmap.ts";
import { faded } from "../figures/colour.ts";
import { type Roll, rollsAt } from "./scatter.ts";
import { type Area, eachTile, fill, haze, oval, polygon, stroke } from "./shapes.ts";
import { Tile } from "./terrain/ground.ts";

/** Paints one tile's share. `age` runs from 0 to 1 and round again. */
type Painter = (pen: Pen, x: number, y: number, tint: string, age: number, roll: Roll) => void;

const PAINTERS: Record<string, Painter> = {
  dripping(pen, x, y, tint, age, roll) {
    if (roll() > 0.6) return;
    const top = y - 1.2 + age * 1.5;
    const reach = 0.08 + Math.abs(age - 0.6) * 0.4;
    if (age < 0.6) stroke(pen, polygon([x, top, x, top + 0.3]), faded(tint, 0.75), 0.035);
    stroke(pen, oval(x, y, reach, reach * 0.4), faded(tint, 0.55), 0.025);
  },
  draught(pen, x, y, tint, age, roll) {
    if (roll() > 0.26) return;
    const [gust, left] = [new Path2D(), x - 1.4 + age * 1.4];
    gust.moveTo(left, y);
    gust.bezierCurveTo(left + 0.5, y - 0.16, left + 0.8, y + 0.16, left + 1.3, y);
    gust.bezierCurveTo(left + 1.6, y - 0.12, left + 1.35, y - 0.34, left + 1.22, y - 0.16);
    stroke(pen, gust, faded(tint, 0.2 + 0.4 * Math.sin(age * Math.PI)), 0.035);
  },
  mist(pen, x, y, tint, age, roll) {
    if (roll() > 0.5) return;
    pen.save();
    pen.translate(x + age * 0.6, y);
    pen.scale(1.7, 0.7);
    haze(pen, 0, 0, 1, tint, 0.12 + 0.2 * Math.sin(age * Math.PI));
    pen.restore();
  },
  spores(pen, x, y, tint, age, roll) {
    const [across, down, size] = [x + Math.sin(age * 6) * 0.15, y - 0.5 + age, roll(0.02, 0.05)];
    fill(pen, oval(across, down, size * 2.6, size * 2.6), faded(tint, 0.16));
    fill(pen, oval(across, down, size, size), faded(tint, 0.85));
  },
};

/** The weather over the ground in sight. It moves on with `drift`, and never with the clock. */
export function paintWeather(
  pen: Pen,
  { weather, map }: Snapshot,
  view: Area,
  drift: number,
): void {
  const paint = weather && PAINTERS[weather.id];
  if (!paint) return;
  const tiles = {
    left: Math.max(0, Math.floor(view.left) - 1),
    top: Math.max(0, Math.floor(view.top) - 1),
    right: Math.min(map.width, view.right + 1),
    bottom: Math.min(map.height, view.bottom + 1),
  };
  eachTile(tiles, (x, y) => {
    const index = y * map.width + x;
    if (!map.visible[index] || map.terrain[index] === Tile.rock) return;
    const roll = rollsAt(x, y, 41);
    paint(pen, x + roll(), y + roll(), weather.figure.tint, (roll() + drift) % 1, roll);
  });
}
