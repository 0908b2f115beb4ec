import type { Snapshot } from "../core.ts";
import type { Pen } from "../figures/bitmap.ts";
import type { Area, Point } from "./shapes.ts";

export interface Shot {
  /** Its unit is one tile, of `scale` pixels. */
  pen: Pen;
  scale: number;
  view: Area;
  lamp: Point;
  now: number;
  /** Old bitmaps may be stretched. */
  zooming: boolean;
  /** Motion is reduced. */
  still: boolean;
}

/** The ground and its light: a cave, or the inside of the pack. */
export interface Scenery {
  learn(shown: Snapshot, now: number): void;
  /** Readies the first picture of the place, over several frames. Returns whether it is ready. */
  prepare?(shot: Shot): boolean;
  /** Returns whether another frame is needed. */
  draw(shot: Shot, shown: Snapshot): boolean;
  /** Ends whatever is fading in. */
  finish(): void;
}
