// Draws a board's pools and their rafts. Each tile wears its pool's emblem, as its sluices do.

import type { BoardPool, Pos } from "../../core/api.ts";
import { type Brush, INK, tileCentre } from "../drawing/brush.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { randomAt } from "../drawing/noise.ts";
import { fill, oval, stroke } from "../drawing/shapes.ts";
import { drawEmblem } from "../emblems.ts";
import type { BoardFrame } from "./board-frame.ts";
import { square, squares } from "./board-ground.ts";

const [BED, WATER] = ["#8a7350", "#0f5ca8"];

export function drawPools({ brush, board, cues, now }: BoardFrame): void {
  board.pools.forEach((pool, index) => {
    const tiles = board.tiles.filter((tile) => tile.pool === index);
    const changed = cues.progress(`pool ${index}`, now);
    const level = pool.drained ? 1 - changed : changed;
    const places = tiles.map(({ at }) => at);
    if (level < 1) for (const at of places) drawBed(brush, at, pool);
    if (level > 0) brush.withOpacity(level, () => drawWater(brush, places, pool, level));
    for (const { at, ground } of tiles) {
      if (ground === "raft") drawRaft(brush, at, pool, level);
      else brush.figure(pool.emblem, tileCentre(at), 0.48);
    }
  });
}

/** A drained tile is paved like the floor, since it can be walked on. */
function drawBed({ ctx }: Brush, at: Pos, { emblem }: BoardPool): void {
  const random = randomAt(at.x, at.y, 66);
  fill(ctx, square(at, 0.03, 0.07), mix(mix(BED, emblem.tint, 0.14), INK, 0.22));
  stroke(ctx, square(at, 0.07, 0.05), withAlpha(emblem.tint, 0.4), 0.025);
  const damp = new Path2D();
  for (const down of [0.2, 0.8]) {
    oval(at.x + random(0.25, 0.75), at.y + down, random(0.08, 0.15), 0.04, damp);
  }
  fill(ctx, damp, "#20405c70");
}

function drawWater({ ctx }: Brush, tiles: Pos[], { emblem }: BoardPool, level: number): void {
  fill(ctx, squares(tiles), mix(WATER, emblem.tint, 0.1));
  const [bank, ripples] = [new Path2D(), new Path2D()];
  for (const { x, y } of tiles) {
    if (!tiles.some((tile) => tile.x === x && tile.y === y - 1)) bank.rect(x, y, 1, 0.12);
    const drift = (1 - level) * 0.15;
    ripples.addPath(new Path2D(`M${x + 0.1 + drift} ${y + 0.24}q.09 -.09 .18 0t.18 0`));
    ripples.addPath(new Path2D(`M${x + 0.54 - drift} ${y + 0.82}q.09 -.09 .18 0t.18 0`));
  }
  fill(ctx, bank, "#04142c80");
  stroke(ctx, ripples, "#a8e0ffb0", 0.035);
}

/** Afloat, a raft is a bright, level deck. Aground, it lies askew and dark, like a barricade. */
function drawRaft(brush: Brush, at: Pos, { emblem }: BoardPool, level: number): void {
  const { ctx } = brush;
  const middle = tileCentre(at);
  const wood = mix("#4a3020", "#d6a262", level);
  ctx.save();
  ctx.translate(middle.x, middle.y);
  ctx.rotate((1 - level) * 0.6);
  ctx.scale(0.86, 0.86);
  const logs = new Path2D();
  for (let i = 0; i < 4; i++) logs.roundRect(-0.44, -0.42 + i * 0.21, 0.88, 0.2, 0.09);
  fill(ctx, logs, withAlpha(INK, 0.6), 0.06 + (1 - level) * 0.1);
  stroke(ctx, logs, INK, 0.05);
  fill(ctx, logs, wood);
  stroke(ctx, new Path2D("M-.3 -.41v.82M.3 -.41v.82"), mix(wood, INK, 0.5), 0.045);
  ctx.restore();
  drawEmblem(brush, emblem, middle, 0.23);
}
