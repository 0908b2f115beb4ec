import type { Background, BackgroundFrame } from "../background.ts";
import { blankBitmap, type Context2D } from "../drawing/bitmap.ts";
import type { DrawnView } from "../drawn-view.ts";
import { NIGHT } from "../palette.ts";

/**
 * Keeps a picture of the background once it has stopped changing. Blows, sparks and numbers play
 * for most of a second over ground that is still, and each of their frames then starts with one
 * copy.
 */
export class BackgroundCache {
  private picture: Context2D | null = null;
  /** What the last frame's background depended on, or null if it was still changing. */
  private settled: { view: DrawnView; framing: string } | null = null;
  private hasPicture = false;

  /** Covers the whole canvas with the background. Returns whether another frame is needed. */
  draw(background: Background, frame: BackgroundFrame, view: DrawnView): boolean {
    const { ctx, lamp } = frame;
    const { width, height } = ctx.canvas;
    const transform = ctx.getTransform();
    const framing = [width, height, transform.a, transform.e, transform.f, lamp.x, lamp.y].join();
    if (this.settled?.view !== view || this.settled.framing !== framing) {
      fillWithNight(ctx);
      const isChanging = background.draw(frame, view);
      this.settled = isChanging || frame.zooming ? null : { view, framing };
      this.hasPicture = false;
      return isChanging;
    }

    const picture = this.pictureOfSize(width, height);
    if (!this.hasPicture) {
      picture.setTransform(transform);
      fillWithNight(picture);
      background.draw({ ...frame, ctx: picture }, view);
      this.hasPicture = true;
    }
    ctx.resetTransform();
    ctx.drawImage(picture.canvas, 0, 0);
    ctx.setTransform(transform);
    return false;
  }

  /** Frees the picture, and has the next frame drawn afresh. */
  clear(): void {
    if (this.picture) this.picture.canvas.width = 0;
    this.picture = null;
    this.settled = null;
  }

  private pictureOfSize(width: number, height: number): Context2D {
    this.picture ??= blankBitmap(width, height, { alpha: false });
    const { canvas } = this.picture;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    return this.picture;
  }
}

export function fillWithNight(ctx: Context2D): void {
  ctx.save();
  ctx.resetTransform();
  ctx.fillStyle = NIGHT;
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  ctx.restore();
}
