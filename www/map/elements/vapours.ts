import type { CloudView } from "../../core.ts";
import { faded } from "../../figures/colour.ts";
import type { Brush } from "../brush.ts";
import { fill, haze, oval, stroke, TURN } from "../shapes.ts";
import { strewn } from "./patch.ts";

/** Bubbles. */
export function drawGas(brush: Brush, patch: CloudView[]): void {
  drawBillows(brush, patch, "#2f5a14", "#8fcf3c", "#d8f58a");
  const bubbles = strewn(patch, 75, 3, (path, x, y, roll) => {
    const radius = roll(0.035, 0.085);
    oval(x + roll(-0.38, 0.38), y + roll(-0.45, 0.3), radius, radius, path);
  });
  fill(brush.pen, bubbles, "#3f7a1a70");
  stroke(brush.pen, bubbles, "#eaffb0d0", 0.022);
}

/** Motes. */
export function drawSpores(brush: Brush, patch: CloudView[]): void {
  drawBillows(brush, patch, "#5a3a1c", "#c9984e", "#f0d494");
  const motes = strewn(patch, 76, 13, (path, x, y, roll) => {
    const radius = roll(0.014, 0.038);
    oval(x + roll(-0.5, 0.5), y + roll(-0.55, 0.45), radius, radius, path);
  });
  fill(brush.pen, motes, "#4a2a10a0", 0.02);
  fill(brush.pen, motes, "#fff2bc");
}

/** Rising wisps. */
export function drawSteam(brush: Brush, patch: CloudView[]): void {
  drawBillows(brush, patch, "#6a7890", "#e2eaf4", "#ffffff");
  const wisps = strewn(patch, 77, 1, (path, x, y, roll) => {
    for (const across of [-0.18, 0.02, 0.22]) {
      const [left, foot] = [x + across + roll(-0.03, 0.03), y + roll(0.05, 0.25)];
      path.moveTo(left, foot);
      path.bezierCurveTo(left - 0.2, foot - 0.2, left + 0.2, foot - 0.35, left, foot - 0.56);
    }
  });
  stroke(brush.pen, wisps, "#6a789060", 0.08);
  stroke(brush.pen, wisps, "#ffffffe0", 0.04);
}

function drawBillows(
  { pen }: Brush,
  patch: CloudView[],
  shade: string,
  body: string,
  crest: string,
): void {
  const puffs = (share: number): Path2D =>
    strewn(patch, 74, 1, (path, x, y, roll) => {
      const first = roll(0, TURN);
      for (let i = 0; i < 5; i++) {
        const [angle, radius] = [first + (i * TURN) / 5, roll(0.2, 0.42) * share];
        oval(x + Math.cos(angle) * 0.33, y + Math.sin(angle) * 0.31, radius, radius * 0.9, path);
      }
    });
  for (const { x, y } of patch) haze(pen, x + 0.5, y + 0.5, 1.05, body, 0.36);
  const whole = puffs(1);
  fill(pen, whole, faded(shade, 0.14), 0.08);
  fill(pen, puffs(1.22), faded(body, 0.1));
  fill(pen, whole, faded(body, 0.2));
  fill(pen, puffs(0.66), faded(crest, 0.16), -0.07);
}
