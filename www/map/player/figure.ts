// Draws the player's figure, the only one that is not an icon.

import type { Pose } from "../animation/animator.ts";
import { blankBitmap, type Context2D } from "../drawing/bitmap.ts";
import { type Brush, INK } from "../drawing/brush.ts";
import { mix } from "../drawing/colour.ts";
import { fill, glow, type Point, stroke } from "../drawing/shapes.ts";
import type { Sprites } from "../figures/sprites.ts";

type Shape = [outline: string, colour: string];

const PACK: Shape[] = [
  ["M9 42q0-9 9-9h20v46H17q-9 0-9-9z", "#b9782f"],
  ["M8 62h30v17H17q-9 0-9-9z", "#8a5423"],
  ["M8 43q0-10 10-10h18v19H14q-6 0-6-5z", "#e0a552"],
  ["M15 49h7v9h-7z", "#8fe8ff"],
  ["M12 21h20q6 0 6 6.5T32 34H12q-6 0-6-6.5T12 21z", "#5f9f8f"],
];

/** The parts from back to front, facing right on a grid of 100 with the feet at 50,100. */
export const PLAYER_SHAPES: Shape[] = [
  ["M34 84h11v12q4 1 4 4H33z M52 84h11v11q7 1 7 5H52z", "#4a3226"],
  ...PACK,
  ["M38 42h24q7 20 8 44-9 5-20 2-11 4-22-1 2-26 10-45z", "#f3e2bd"],
  ["M38 42h7q-5 24-2 47-8 1-15-2 2-26 10-45z", "#c4a884"],
  ["M54 50l24 4-1 10-25-1z", "#e2cca2"],
  ["M33 3q14-3 25 3 14 8 14 25 0 14-19 15-21 0-21-17 0-9 5-16z", "#fff3d6"],
  ["M48 30q1-13 12-13 9 3 9 14 0 10-11 10-10 0-10-11z", "#1c1420"],
  ["M54 26h3.6v7H54z M62.5 26h3.4v7h-3.4z", "#ffe08a"],
  ["M35 41q16 8 32 1l-1 8q-11 4-20 2l-2 13-8-2 2-13-4-2z", "#d8483a"],
  ["M82 53h4v7l7 5v19H75V65l7-5z", "#5a3d1e"],
  ["M78 66h12v15H78z", "#fff1b0"],
];

/** The grid is padded to leave room for the outline. */
const [MARGIN, SPAN] = [5, 110];
/** The bitmap is finer than the screen, to stay crisp when it is stretched or between pixels. */
const OVERSAMPLING = 1.5;

/** `feet` is where the figure stands. `shade` dims it and its lamp, from 0 to 1. */
export function drawPlayerFigure(
  { ctx, scale, sprites }: Brush,
  feet: Point,
  size: number,
  { facing, stretch, flash }: Pose,
  shade = 0,
): void {
  ctx.save();
  ctx.translate(feet.x, feet.y);
  ctx.scale((facing * size) / stretch / 100, (size * stretch) / 100);
  ctx.translate(-50, -100);
  if (flash > 0) paint(ctx, shade, flash);
  else
    ctx.drawImage(
      bitmapOf(sprites, (size * scale * SPAN) / 100, shade),
      -MARGIN,
      -MARGIN,
      SPAN,
      SPAN,
    );
  glow(ctx, 84, 73, 42, "#ffb040", 0.5 * (1 - shade) ** 2);
  ctx.restore();
}

/** Draws the player at home, where the pack is off their back. */
export function drawUnladenPlayer({ ctx }: Brush, feet: Point, size: number, facing: number): void {
  ctx.save();
  ctx.translate(feet.x, feet.y);
  ctx.scale((facing * size) / 100, size / 100);
  ctx.translate(-50, -100);
  paint(
    ctx,
    0,
    0,
    PLAYER_SHAPES.filter((shape) => !PACK.includes(shape)),
  );
  ctx.restore();
}

function bitmapOf(sprites: Sprites, wanted: number, shade: number): HTMLCanvasElement {
  const pixels = Math.ceil((wanted * OVERSAMPLING) / 16) * 16;
  return sprites.cached(`delver ${pixels} ${shade}`, () => {
    const ctx = blankBitmap(pixels);
    ctx.scale(pixels / SPAN, pixels / SPAN);
    ctx.translate(MARGIN, MARGIN);
    ctx.lineJoin = "round";
    paint(ctx, shade, 0);
    return ctx.canvas;
  });
}

function paint(ctx: Context2D, shade: number, flash: number, shapes = PLAYER_SHAPES): void {
  const parts = shapes.map(([outline, colour]) => ({ shape: new Path2D(outline), colour }));
  for (const { shape } of parts) stroke(ctx, shape, INK, 8);
  for (const { shape, colour } of parts) {
    stroke(ctx, shape, "#2a1a1466", 2.5);
    fill(ctx, shape, mix(mix(colour, "#3a3070", shade), "#ffffff", flash));
  }
}
