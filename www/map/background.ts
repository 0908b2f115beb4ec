import type { Snapshot } from "../core/api.ts";
import type { Context2D } from "./drawing/bitmap.ts";
import type { Area, Point } from "./drawing/shapes.ts";

export interface BackgroundFrame {
  /** Its unit is one tile, of `scale` pixels. */
  ctx: Context2D;
  scale: number;
  canvasArea: Area;
  lamp: Point;
  now: number;
  /** Old bitmaps may be stretched. */
  zooming: boolean;
  /** Motion is reduced. */
  reducedMotion: boolean;
}

/** The ground and its light: a cave, or the inside of the pack. */
export interface Background {
  update(view: Snapshot, now: number): void;
  /** Readies the first picture of the place, over several frames. Returns whether it is ready. */
  prepare?(frame: BackgroundFrame): boolean;
  /** Returns whether another frame is needed. */
  draw(frame: BackgroundFrame, view: Snapshot): boolean;
  /** Ends whatever is fading in. */
  finish(): void;
}
