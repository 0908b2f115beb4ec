// Draws the elements that hang in the air. Gas has bubbles, spores have motes and steam has wisps,
// so that they differ in more than colour.

import type { CloudView } from "../../core/api.ts";
import type { Brush } from "../drawing/brush.ts";
import { withAlpha } from "../drawing/colour.ts";
import { fill, oval, softDisc, stroke, TAU } from "../drawing/shapes.ts";
import { scatterShapes } from "./patch.ts";

export function drawGas(brush: Brush, patch: CloudView[]): void {
  drawBillows(brush, patch, "#2f5a14", "#8fcf3c", "#d8f58a");
  const bubbles = scatterShapes(patch, 75, 3, (path, x, y, random) => {
    const radius = random(0.035, 0.085);
    oval(x + random(-0.38, 0.38), y + random(-0.45, 0.3), radius, radius, path);
  });
  fill(brush.ctx, bubbles, "#3f7a1a70");
  stroke(brush.ctx, bubbles, "#eaffb0d0", 0.022);
}

export function drawSpores(brush: Brush, patch: CloudView[]): void {
  drawBillows(brush, patch, "#5a3a1c", "#c9984e", "#f0d494");
  const motes = scatterShapes(patch, 76, 13, (path, x, y, random) => {
    const radius = random(0.014, 0.038);
    oval(x + random(-0.5, 0.5), y + random(-0.55, 0.45), radius, radius, path);
  });
  fill(brush.ctx, motes, "#4a2a10a0", 0.02);
  fill(brush.ctx, motes, "#fff2bc");
}

export function drawSteam(brush: Brush, patch: CloudView[]): void {
  drawBillows(brush, patch, "#6a7890", "#e2eaf4", "#ffffff");
  const wisps = scatterShapes(patch, 77, 1, (path, x, y, random) => {
    for (const across of [-0.18, 0.02, 0.22]) {
      const [left, foot] = [x + across + random(-0.03, 0.03), y + random(0.05, 0.25)];
      path.moveTo(left, foot);
      path.bezierCurveTo(left - 0.2, foot - 0.2, left + 0.2, foot - 0.35, left, foot - 0.56);
    }
  });
  stroke(brush.ctx, wisps, "#6a789060", 0.08);
  stroke(brush.ctx, wisps, "#ffffffe0", 0.04);
}

function drawBillows(
  { ctx }: Brush,
  patch: CloudView[],
  shade: string,
  body: string,
  crest: string,
): void {
  const puffs = (share: number): Path2D =>
    scatterShapes(patch, 74, 1, (path, x, y, random) => {
      const first = random(0, TAU);
      for (let i = 0; i < 5; i++) {
        const [angle, radius] = [first + (i * TAU) / 5, random(0.2, 0.42) * share];
        oval(x + Math.cos(angle) * 0.33, y + Math.sin(angle) * 0.31, radius, radius * 0.9, path);
      }
    });
  for (const { x, y } of patch) softDisc(ctx, x + 0.5, y + 0.5, 1.05, body, 0.36);
  const whole = puffs(1);
  fill(ctx, whole, withAlpha(shade, 0.14), 0.08);
  fill(ctx, puffs(1.22), withAlpha(body, 0.1));
  fill(ctx, whole, withAlpha(body, 0.2));
  fill(ctx, puffs(0.66), withAlpha(crest, 0.16), -0.07);
}
