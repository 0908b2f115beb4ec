import { Tile } from "../../core/tiles.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { withAlpha } from "../drawing/colour.ts";
import { type Random, randomAt } from "../drawing/noise.ts";
import { type Area, eachTile, fill, oval, polygon, softDisc, stroke } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";

/** Paints the weather on one tile. `age` cycles from 0 to 1. */
type Painter = (
  ctx: Context2D,
  x: number,
  y: number,
  tint: string,
  age: number,
  random: Random,
) => void;

const PAINTERS: Record<string, Painter> = {
  dripping(ctx, x, y, tint, age, random) {
    if (random() > 0.6) return;
    const top = y - 1.2 + age * 1.5;
    const reach = 0.08 + Math.abs(age - 0.6) * 0.4;
    if (age < 0.6) stroke(ctx, polygon([x, top, x, top + 0.3]), withAlpha(tint, 0.75), 0.035);
    stroke(ctx, oval(x, y, reach, reach * 0.4), withAlpha(tint, 0.55), 0.025);
  },
  draught(ctx, x, y, tint, age, random) {
    if (random() > 0.26) return;
    const [gust, left] = [new Path2D(), x - 1.4 + age * 1.4];
    gust.moveTo(left, y);
    gust.bezierCurveTo(left + 0.5, y - 0.16, left + 0.8, y + 0.16, left + 1.3, y);
    gust.bezierCurveTo(left + 1.6, y - 0.12, left + 1.35, y - 0.34, left + 1.22, y - 0.16);
    stroke(ctx, gust, withAlpha(tint, 0.2 + 0.4 * Math.sin(age * Math.PI)), 0.035);
  },
  mist(ctx, x, y, tint, age, random) {
    if (random() > 0.5) return;
    ctx.save();
    ctx.translate(x + age * 0.6, y);
    ctx.scale(1.7, 0.7);
    softDisc(ctx, 0, 0, 1, tint, 0.12 + 0.2 * Math.sin(age * Math.PI));
    ctx.restore();
  },
  spores(ctx, x, y, tint, age, random) {
    const [across, down, size] = [x + Math.sin(age * 6) * 0.15, y - 0.5 + age, random(0.02, 0.05)];
    fill(ctx, oval(across, down, size * 2.6, size * 2.6), withAlpha(tint, 0.16));
    fill(ctx, oval(across, down, size, size), withAlpha(tint, 0.85));
  },
};

/**
 * Paints the weather over visible ground.
 * It is animated by `drift` and not by time, so it needs no frames.
 */
export function paintWeather(
  ctx: Context2D,
  { weather, map }: DrawnView,
  canvasArea: Area,
  drift: number,
): void {
  const paint = weather && PAINTERS[weather.id];
  if (!paint) return;
  const tiles = {
    left: Math.max(0, Math.floor(canvasArea.left) - 1),
    top: Math.max(0, Math.floor(canvasArea.top) - 1),
    right: Math.min(map.width, canvasArea.right + 1),
    bottom: Math.min(map.height, canvasArea.bottom + 1),
  };
  eachTile(tiles, (x, y) => {
    const index = y * map.width + x;
    if (!map.visible[index] || map.terrain[index] === Tile.rock) return;
    const random = randomAt(x, y, 41);
    paint(ctx, x + random(), y + random(), weather.figure.tint, (random() + drift) % 1, random);
  });
}
