import type { Context2D } from "./drawing/bitmap.ts";
import type { Area, Point } from "./drawing/shapes.ts";
import type { DrawnView } from "./drawn-view.ts";

/** What a background needs to draw one frame. */
export interface BackgroundFrame {
  /** The context is scaled so that one unit is a tile, of `scale` pixels. */
  ctx: Context2D;
  scale: number;
  canvasArea: Area;
  lamp: Point;
  now: number;
  /** While this is set, old bitmaps may be stretched instead of repainted. */
  zooming: boolean;
  reducedMotion: boolean;
}

/** Draws the ground and its lighting, under everything else. A cave and the house each have one. */
export interface Background {
  update(view: DrawnView, now: number): void;
  /** Prepares the first picture of a place, over several frames. Returns whether it is ready. */
  prepare?(frame: BackgroundFrame): boolean;
  /** Returns whether another frame is needed. */
  draw(frame: BackgroundFrame, view: DrawnView): boolean;
  /** Ends whatever is fading in. */
  finish(): void;
  /** Frees large bitmaps without waiting for the garbage collector. */
  dispose?(): void;
}
