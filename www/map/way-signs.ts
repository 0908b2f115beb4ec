// Draws the signs round a way down. A thing to pick up stands upright, with an outline, a shadow
// and a glow. A sign has none of these: it lies flat, in a stain that joins those beside it.

import type { Figure, ThingView } from "../core/api.ts";
import { blankBitmap } from "./drawing/bitmap.ts";
import { type Brush, INK, tileCentre } from "./drawing/brush.ts";
import { mix, withAlpha } from "./drawing/colour.ts";
import { randomAt } from "./drawing/noise.ts";
import { fill, softDisc, stone, TAU } from "./drawing/shapes.ts";
import { hasOutline, outlineOf } from "./figures/outline-table.ts";

/** The width of a sign's stain in tiles, and of its bitmap in pixels. */
const [SPAN, PIXELS] = [1.8, 192];
const ICON_GRID = 512;
const [ICON_SIZE, FORESHORTENING] = [0.8, 0.72];

export function drawWaySign(brush: Brush, sign: ThingView, inSight: boolean): void {
  const { ctx, sprites } = brush;
  const { icon, tint } = sign.figure;
  const bitmap = sprites.cached(`sign ${hasOutline(icon) && icon}${tint}`, () =>
    paint(sign.figure),
  );
  const { x, y } = tileCentre(sign);
  ctx.save();
  ctx.globalAlpha *= inSight ? 1 : 0.55;
  ctx.translate(x, y);
  // Mirroring every other one keeps a group from looking stamped.
  if ((sign.x + sign.y) % 2) ctx.scale(-1, 1);
  ctx.drawImage(bitmap, -SPAN / 2, -SPAN / 2, SPAN, SPAN);
  ctx.restore();
}

function paint({ icon, tint }: Figure): HTMLCanvasElement {
  const ctx = blankBitmap(PIXELS);
  ctx.setTransform(PIXELS / SPAN, 0, 0, PIXELS / SPAN, PIXELS / 2, PIXELS / 2);
  softDisc(ctx, 0, 0, SPAN / 2, mix(tint, INK, 0.88), 1);
  const [crumbs, random] = [new Path2D(), randomAt(0, 0, 91)];
  for (let angle = 0; angle < TAU; angle += TAU / 16) {
    const reach = random(0.42, 0.72);
    stone(
      crumbs,
      Math.cos(angle) * reach,
      Math.sin(angle) * reach * 0.8,
      random(0.015, 0.045),
      random,
    );
  }
  fill(ctx, crumbs, withAlpha(tint, 0.55));
  const scale = ICON_SIZE / ICON_GRID;
  ctx.transform(scale, 0, -scale * 0.2, scale * FORESHORTENING, 0, 0);
  ctx.translate(-ICON_GRID / 2, -ICON_GRID / 2);
  fill(ctx, new Path2D(outlineOf(icon)), withAlpha(tint, 0.85));
  return ctx.canvas;
}
