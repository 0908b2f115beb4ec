import { type Area, clamp, type Point } from "../../map/drawing/shapes.ts";

const [SMALLEST_TILE, LARGEST_TILE] = [1, 72];
/** Fitting a small cave does not enlarge it past the game's own scale. */
const LARGEST_FITTED_TILE = 44;

/** Device pixels to a tile. Below this the terrain is not carved, and needs no whole number. */
export const LEAST_WHOLE_SCALE = 5;

/** Turns tiles into CSS pixels and back. */
export class Lens {
  width = 1;
  height = 1;
  density = 1;
  /** The middle of the view never leaves this. */
  bounds: Area = { left: 0, top: 0, right: 1, bottom: 1 };
  private middle: Point = { x: 0, y: 0 };
  private wantedTile = 24;

  /** Device pixels to a tile. Close up it is a whole number, so that chunks meet with no seam. */
  get scale(): number {
    const scale = this.wantedTile * this.density;
    return scale < LEAST_WHOLE_SCALE ? scale : Math.floor(scale);
  }

  get tile(): number {
    return this.scale / this.density;
  }

  /** Where the sheet's corner falls on the canvas. */
  get origin(): Point {
    const sharp = (pixels: number): number => Math.round(pixels * this.density) / this.density;
    return {
      x: sharp(this.width / 2 - this.middle.x * this.tile),
      y: sharp(this.height / 2 - this.middle.y * this.tile),
    };
  }

  /** Every tile that shows, in whole or in part. */
  get view(): Area {
    const from = this.tileAt({ x: 0, y: 0 });
    const to = this.tileAt({ x: this.width, y: this.height });
    return { left: from.x, top: from.y, right: to.x + 1, bottom: to.y + 1 };
  }

  tileAt({ x, y }: Point): Point {
    const { origin, tile } = this;
    return { x: Math.floor((x - origin.x) / tile), y: Math.floor((y - origin.y) / tile) };
  }

  /** Zooms by `factor`, and carries the ground that was under `from` to `to`. */
  drag(from: Point, to: Point, factor: number): void {
    const before = this.tile;
    this.wantedTile = clamp(this.wantedTile * factor, SMALLEST_TILE, LARGEST_TILE);
    const along = (axis: "x" | "y", pixels: number): number =>
      this.middle[axis] + (from[axis] - pixels / 2) / before - (to[axis] - pixels / 2) / this.tile;
    this.centre({ x: along("x", this.width), y: along("y", this.height) });
  }

  fit({ left, top, right, bottom }: Area): void {
    const tile = Math.min(this.width / (right - left), this.height / (bottom - top));
    this.centre(
      { x: (left + right) / 2, y: (top + bottom) / 2 },
      Math.min(tile, LARGEST_FITTED_TILE),
    );
  }

  centre({ x, y }: Point, tile = this.wantedTile): void {
    const { left, top, right, bottom } = this.bounds;
    this.middle = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
    this.wantedTile = clamp(tile, SMALLEST_TILE, LARGEST_TILE);
  }
}
