// Paints the wood and plaster of the house's later stages.

import type { Pos } from "../../core/api.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { mix } from "../drawing/colour.ts";
import { randomAt } from "../drawing/noise.ts";
import { type Area, eachTile, fill, oval, polygon, stroke } from "../drawing/shapes.ts";
import { box } from "./floor-plan.ts";

const BEAM = "#4e2f1a";

export function paintPlanks(ctx: Context2D, bounds: Area): void {
  for (let row = Math.floor(bounds.top) * 2; row < bounds.bottom * 2; row++) {
    for (let x = -((row * 2) % 3); x < bounds.right; x += 3) {
      const [random, y] = [randomAt(x, row, 5), row / 2];
      const plank = box(x, y, 3, 0.5);
      fill(ctx, plank, mix("#8a5a32", "#b07c46", random()));
      const grain = new Path2D();
      for (const down of [0.14, 0.27, 0.38]) {
        polygon(
          [x + random(0, 1.2), y + down, x + random(1.6, 3), y + down + random(-0.03, 0.03)],
          grain,
        );
      }
      stroke(ctx, grain, "#3a20101f", 0.02);
      stroke(ctx, plank, "#2e190c88", 0.03);
      fill(ctx, oval(x + 0.12, y + 0.25, 0.025, 0.025), "#2e190caa");
    }
  }
}

/** Paints one block of slats per tile, each laid across its neighbours. */
export function paintParquet(ctx: Context2D, { top, right, bottom }: Area): void {
  eachTile({ left: 0, top: Math.floor(top), right, bottom }, (x, y) => {
    const random = randomAt(x, y, 7);
    for (const along of [0, 1 / 3, 2 / 3]) {
      const across = (x + y) % 2 === 0;
      const slat = across ? box(x, y + along, 1, 1 / 3) : box(x + along, y, 1 / 3, 1);
      fill(ctx, slat, mix("#85532e", "#b07a44", random(0, 0.5) + (across ? 0.4 : 0)));
      stroke(ctx, slat, "#2e190c55", 0.018);
    }
  });
}

export function paintLogs(ctx: Context2D, { x, y }: Pos): void {
  for (const top of [y, y + 1 / 3, y + 2 / 3]) {
    const round = ctx.createLinearGradient(0, top, 0, top + 1 / 3);
    round.addColorStop(0, "#6b4222");
    round.addColorStop(0.3, "#a8713c");
    round.addColorStop(1, "#341c0d");
    fill(ctx, box(x, top, 1.01, 0.34), round);
  }
}

export function paintPlaster(ctx: Context2D, { x, y }: Pos): void {
  fill(ctx, box(x, y, 1.01, 1), "#dcc398");
  fill(ctx, box(x, y + 0.66, 1.01, 0.34), "#6e4426");
  stroke(ctx, box(x + 0.14, y + 0.74, 0.72, 0.18), "#2e190c77", 0.025);
  stroke(ctx, box(x, y, 1, 0.66), BEAM, 0.09);
}

/** Paints a window that looks out on stars. */
export function paintWindow(ctx: Context2D, { x, y }: Pos): void {
  const pane = new Path2D();
  pane.roundRect(x + 0.2, y + 0.12, 0.6, 0.64, [0.3, 0.3, 0.02, 0.02]);
  fill(ctx, pane, "#27407e");
  const random = randomAt(x, y, 9);
  for (let star = 0; star < 5; star++) {
    fill(ctx, oval(x + random(0.28, 0.72), y + random(0.26, 0.7), 0.018, 0.018), "#ffffff");
  }
  stroke(ctx, polygon([x + 0.5, y + 0.12, x + 0.5, y + 0.76]), BEAM, 0.04);
  stroke(ctx, polygon([x + 0.2, y + 0.46, x + 0.8, y + 0.46]), BEAM, 0.04);
  stroke(ctx, pane, BEAM, 0.07);
  fill(ctx, box(x + 0.12, y + 0.74, 0.76, 0.08), "#d0a468");
}

export function paintBanner(ctx: Context2D, { x, y }: Pos): void {
  const [left, middle, right] = [x + 0.26, x + 0.5, x + 0.74];
  const cloth = polygon([left, y, right, y, right, y + 0.9, middle, y + 0.72, left, y + 0.9]);
  fill(ctx, cloth, "#9c2f2c");
  stroke(ctx, cloth, "#ffd06a", 0.025);
  const gem = [middle, y + 0.2, x + 0.62, y + 0.36, middle, y + 0.54, x + 0.38, y + 0.36];
  fill(ctx, polygon(gem), "#ffd06a");
}
