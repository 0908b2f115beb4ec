// Draws the camp that is home until the pack has grown.

import { figure } from "../../page-content.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { type Brush, INK, shifted } from "../drawing/brush.ts";
import { mix } from "../drawing/colour.ts";
import { randomAt } from "../drawing/noise.ts";
import { fill, glow, oval, polygon, softDisc, stone, stroke, TAU } from "../drawing/shapes.ts";
import { stitch } from "./fabric.ts";
import { box } from "./floor-plan.ts";
import { drawDwellers, type Household, hangKeepsakes } from "./household.ts";

export const CAMP = { bounds: { left: 0, top: 0, right: 8, bottom: 7 }, fire: { x: 4, y: 3.9 } };

const SEATS = [
  { x: 2.35, y: 4.6 },
  { x: 5.2, y: 3.5 },
  { x: 1.3, y: 4.1 },
  { x: 6.6, y: 3.7 },
];
/** The fire's tongues from the outermost in, on a grid of 100 with their foot at 0,0. */
const FLAME =
  "M0 0C-46 0-52-40-30-70c2 14 8 20 13 22C-24-84-6-108 6-128c2 30 24 42 22 70 6-3 9-10 10-18C56-44 44 0 0 0z";
const TONGUES: [size: number, colour: string][] = [
  [1.15, "#e8502a"],
  [0.85, "#ff9630"],
  [0.52, "#ffe9a0"],
];

export function drawCampfire(brush: Brush, household: Household): void {
  const { ctx } = brush;
  const { fire, bounds } = CAMP;
  paintHollow(ctx);
  fill(ctx, box(1.2, 5.15, 2.3, 0.7, 0.3), "#2f5a54");
  stitch(ctx, box(1.32, 5.25, 2.06, 0.5, 0.22), "#f6e3b488");
  fill(ctx, oval(1.5, 5.45, 0.34, 0.38), "#5f9f8f");
  drawDwellers(brush, household, SEATS, fire, 1.6);
  const pack = shifted(fire, 1.75, 0.3);
  brush.shadow(shifted(pack, 0, 0.55), 0.7);
  brush.figure(figure("pack"), pack, 1.25);
  paintFire(ctx);
  hangKeepsakes(brush, household, { x: fire.x, y: 1.1 }, 5);

  // The edges fade out, so that the picture has no frame.
  const edge = ctx.createRadialGradient(4, 3.5, 2.6, 4, 3.5, 4.1);
  edge.addColorStop(0, "#000");
  edge.addColorStop(1, "#0000");
  ctx.globalCompositeOperation = "destination-in";
  fill(ctx, box(0, 0, bounds.right, bounds.bottom), edge);
  ctx.globalCompositeOperation = "source-over";
}

/** Paints the floor of a hollow, and the rocks behind it that catch the firelight. */
function paintHollow(ctx: Context2D): void {
  const random = randomAt(0, 0, 11);
  fill(ctx, oval(4, 4.4, 4.2, 2.5), "#33231c");
  for (const [row, shade] of [0.1, 0.35, 0.7].entries()) {
    for (let x = 0.2 + row * 0.35; x < 8; x += random(0.8, 1.2)) {
      const rock = new Path2D();
      const y = 1.2 + row * 0.55 + ((x - 4) / 3.2) ** 2;
      stone(rock, x, y, random(0.65, 0.95) - row * 0.12, random);
      stroke(ctx, rock, "#140c0c", 0.08);
      fill(ctx, rock, mix("#1c161c", "#5a4036", shade * random(0.7, 1.1)));
    }
  }
  const pebbles = new Path2D();
  for (let i = 0; i < 26; i++)
    stone(pebbles, random(0.6, 7.4), random(3.4, 6.5), random(0.04, 0.12), random);
  fill(ctx, pebbles, "#1c120e", 0.03);
  fill(ctx, pebbles, "#5a4234");
  softDisc(ctx, CAMP.fire.x, CAMP.fire.y + 0.4, 3.4, "#c8682c", 0.55);
}

function paintFire(ctx: Context2D): void {
  const [x, y] = [CAMP.fire.x, CAMP.fire.y + 0.55];
  const random = randomAt(0, 0, 12);
  fill(ctx, oval(x, y, 0.75, 0.32), "#2a1008");
  const ring = new Path2D();
  for (let angle = 0; angle < TAU; angle += TAU / 11) {
    stone(ring, x + Math.cos(angle) * 0.8, y + Math.sin(angle) * 0.36, 0.2, random);
  }
  stroke(ctx, ring, INK, 0.06);
  fill(ctx, ring, "#8a7468");
  for (const lean of [-0.14, 0.14]) {
    const log = polygon([x - 0.52, y + lean, x + 0.52, y - lean]);
    stroke(ctx, log, INK, 0.24);
    stroke(ctx, log, "#6b4222", 0.16);
  }
  for (const [size, colour] of TONGUES) {
    ctx.save();
    ctx.translate(x, y);
    ctx.scale(size / 100, size / 100);
    fill(ctx, new Path2D(FLAME), colour);
    ctx.restore();
  }
  for (let i = 0; i < 9; i++) {
    fill(ctx, oval(x + random(-0.6, 0.6), y - random(1.3, 2.5), 0.025, 0.04), "#ffc860");
  }
  glow(ctx, x, y - 0.4, 3.2, "#ff7a28", 0.32);
}
