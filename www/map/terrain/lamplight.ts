import type { BackgroundFrame } from "../background.ts";
import { blankBitmap } from "../drawing/bitmap.ts";
import { softDisc } from "../drawing/shapes.ts";

/** How far the light reaches, in tiles. */
const RADIUS = 5.6;
/** Above this many pixels per tile, a bitmap of the light would take too much memory. */
const MAX_SCALE = 150;

/**
 * The warm light round the player. It is kept as a bitmap, because without a GPU a gradient takes
 * three times as long to blend as a bitmap that is copied pixel for pixel.
 */
export class Lamplight {
  private painted: { bitmap: HTMLCanvasElement; scale: number; strength: number } | null = null;

  constructor(private readonly colour: string) {}

  draw({ ctx, scale, lamp, zooming }: BackgroundFrame, strength: number): void {
    ctx.globalCompositeOperation = "overlay";
    if (scale > MAX_SCALE || (zooming && this.painted?.scale !== scale)) {
      softDisc(ctx, lamp.x, lamp.y, RADIUS, this.colour, strength);
    } else {
      const bitmap = this.bitmap(scale, strength);
      const size = bitmap.width / scale;
      const corner = (centre: number): number => Math.round((centre - size / 2) * scale) / scale;
      // Smoothing would take the slow path whenever rounding leaves the copy a hair out of line.
      ctx.imageSmoothingEnabled = false;
      ctx.drawImage(bitmap, corner(lamp.x), corner(lamp.y), size, size);
      ctx.imageSmoothingEnabled = true;
    }
    ctx.globalCompositeOperation = "source-over";
  }

  private bitmap(scale: number, strength: number): HTMLCanvasElement {
    if (this.painted?.scale !== scale || this.painted.strength !== strength) {
      this.dispose();
      const radius = Math.round(RADIUS * scale);
      const ctx = blankBitmap(radius * 2);
      softDisc(ctx, radius, radius, radius, this.colour, strength);
      this.painted = { bitmap: ctx.canvas, scale, strength };
    }
    return this.painted.bitmap;
  }

  /** Frees the bitmap at once, because the garbage collector does not see how large it is. */
  dispose(): void {
    if (this.painted) this.painted.bitmap.width = 0;
    this.painted = null;
  }
}
