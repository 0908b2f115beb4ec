// Draws who lives at home, and what they have hung up there.

import type { Figure } from "../../core/api.ts";
import { type Brush, GOLD, INK, shifted } from "../drawing/brush.ts";
import { fill, oval, type Point, stroke } from "../drawing/shapes.ts";
import { drawBody } from "../people/bodies.ts";
import { drawUnladenPlayer } from "../player/figure.ts";
import { box } from "./floor-plan.ts";

export interface Household {
  player: Figure;
  companions: Figure[];
  trophies: Figure[];
  fish: Figure[];
}

/** Stands the player on the first of `seats` and a companion on each of the next, facing the fire. */
export function drawDwellers(
  brush: Brush,
  { player, companions }: Household,
  seats: Point[],
  fire: Point,
  size: number,
): void {
  const { ctx } = brush;
  const dwellers = seats
    .slice(0, companions.length + 1)
    .map((feet, index) => ({ feet, companion: companions[index - 1] }));
  for (const { feet, companion } of dwellers.sort((a, b) => a.feet.y - b.feet.y)) {
    const pose = { facing: feet.x > fire.x ? -1 : 1, stretch: 1, flash: 0 };
    brush.shadow(feet, size * 0.4);
    if (!companion) {
      drawUnladenPlayer(brush, player, feet, size, pose.facing);
      continue;
    }
    ctx.save();
    ctx.translate(feet.x, feet.y);
    ctx.scale(size, size);
    drawBody(brush, companion, { x: 0, y: 0 }, pose);
    ctx.restore();
  }
}

/** Hangs the trophies in a row of at most `width` tiles, with the catch on either side of them. */
export function hangKeepsakes(
  brush: Brush,
  { trophies, fish }: Household,
  middle: Point,
  width: number,
): void {
  const half = Math.ceil(fish.length / 2);
  const row = [...fish.slice(0, half), ...trophies, ...fish.slice(half)];
  const pitch = Math.min(1.3, width / row.length);
  row.forEach((figure, index) => {
    const at = shifted(middle, (index - (row.length - 1) / 2) * pitch, 0);
    const size = Math.min(1, pitch * 1.1);
    const isTrophy = trophies.includes(figure);
    const plaque = isTrophy
      ? oval(at.x, at.y, size * 0.56, size * 0.6)
      : box(at.x - size * 0.44, at.y - size * 0.36, size * 0.88, size * 0.72, 0.12);
    stroke(brush.ctx, plaque, INK, 0.12);
    fill(brush.ctx, plaque, "#3a2212");
    stroke(brush.ctx, plaque, isTrophy ? GOLD : "#a8713c", 0.05);
    brush.figure(figure, at, size * (isTrophy ? 0.86 : 0.62));
  });
}
