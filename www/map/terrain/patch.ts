import type { Context2D } from "../drawing/bitmap.ts";
import { type Random, randomAt } from "../drawing/noise.ts";
import { type Area, eachTile, expand } from "../drawing/shapes.ts";
import type { Palette } from "../palette.ts";
import { contours, type EdgeStyle, type Loop } from "./contour.ts";
import type { Ground } from "./ground.ts";

/** How far away a tile can be and still change how another is painted. */
export const REACH = 3;

/**
 * An area of terrain that is being painted, with all that a painter needs.
 * The context's unit is a tile.
 */
export class Patch {
  constructor(
    readonly ctx: Context2D,
    readonly area: Area,
    readonly ground: Ground,
    readonly palette: Palette,
    /** False when tiles are too small for pebbles and grain to show. */
    readonly detailed: boolean,
  ) {}

  /** Visits the tiles of one kind whose paint may spill into the area, north first. */
  scatter(kind: number, salt: number, visit: (x: number, y: number, random: Random) => void): void {
    eachTile(expand(this.area, 1), (x, y) => {
      if (this.ground.at(x, y) === kind) visit(x, y, randomAt(x, y, salt));
    });
  }

  contours(region: (x: number, y: number) => boolean, edging: EdgeStyle): Loop[] {
    return contours(expand(this.area, REACH + 1), region, edging);
  }

  has(...kinds: number[]): boolean {
    let found = false;
    eachTile(expand(this.area, 2), (x, y) => {
      found ||= kinds.includes(this.ground.at(x, y));
    });
    return found;
  }

  within(path: Path2D, paint: () => void): void {
    this.ctx.save();
    this.ctx.clip(path);
    paint();
    this.ctx.restore();
  }
}
