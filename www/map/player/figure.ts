// Draws the player's figure, the only one that is not an icon.

import type { Figure } from "../../core/api.ts";
import type { Pose } from "../animation/animator.ts";
import { blankBitmap, type Context2D } from "../drawing/bitmap.ts";
import { type Brush, INK } from "../drawing/brush.ts";
import { mix } from "../drawing/colour.ts";
import { fill, glow, type Point, stroke } from "../drawing/shapes.ts";
import type { Sprites } from "../figures/sprites.ts";
import { playerShapes, type Shape } from "./outfits.ts";

/** The grid is padded to leave room for the outline. */
const [MARGIN, SPAN] = [5, 110];
/** The bitmap is finer than the screen, to stay crisp when it is stretched or between pixels. */
const OVERSAMPLING = 1.5;

/** `feet` is where the figure stands. `shade` dims it and its lamp, from 0 to 1. */
export function drawPlayerFigure(
  { ctx, scale, sprites }: Brush,
  { icon }: Figure,
  feet: Point,
  size: number,
  { facing, stretch, flash }: Pose,
  shade = 0,
): void {
  ctx.save();
  ctx.translate(feet.x, feet.y);
  ctx.scale((facing * size) / stretch / 100, (size * stretch) / 100);
  ctx.translate(-50, -100);
  if (flash > 0) paint(ctx, playerShapes(icon), shade, flash);
  else
    ctx.drawImage(
      bitmapOf(sprites, icon, (size * scale * SPAN) / 100, shade),
      -MARGIN,
      -MARGIN,
      SPAN,
      SPAN,
    );
  glow(ctx, 84, 73, 42, "#ffb040", 0.5 * (1 - shade) ** 2);
  ctx.restore();
}

/** Draws the player at home, where the pack is off their back. */
export function drawUnladenPlayer(
  { ctx }: Brush,
  { icon }: Figure,
  feet: Point,
  size: number,
  facing: number,
): void {
  ctx.save();
  ctx.translate(feet.x, feet.y);
  ctx.scale((facing * size) / 100, size / 100);
  ctx.translate(-50, -100);
  paint(ctx, playerShapes(icon, { hasPack: false }), 0, 0);
  ctx.restore();
}

function bitmapOf(
  sprites: Sprites,
  icon: string,
  wanted: number,
  shade: number,
): HTMLCanvasElement {
  const pixels = Math.ceil((wanted * OVERSAMPLING) / 16) * 16;
  return sprites.cached(`player ${icon} ${pixels} ${shade}`, () => {
    const ctx = blankBitmap(pixels);
    ctx.scale(pixels / SPAN, pixels / SPAN);
    ctx.translate(MARGIN, MARGIN);
    ctx.lineJoin = "round";
    paint(ctx, playerShapes(icon), shade, 0);
    return ctx.canvas;
  });
}

function paint(ctx: Context2D, shapes: Shape[], shade: number, flash: number): void {
  const parts = shapes.map(([outline, colour]) => ({ shape: new Path2D(outline), colour }));
  for (const { shape } of parts) stroke(ctx, shape, INK, 8);
  for (const { shape, colour } of parts) {
    stroke(ctx, shape, "#2a1a1466", 2.5);
    fill(ctx, shape, mix(mix(colour, "#3a3070", shade), "#ffffff", flash));
  }
}
