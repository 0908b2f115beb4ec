import { type Area, clamp, type Point } from "../../map/drawing/shapes.ts";

const [MIN_TILE, MAX_TILE] = [1, 72];
/** Fitting a small cave does not enlarge it past the game's own scale. */
const MAX_FITTED_TILE = 44;

/**
 * Below this many device pixels a tile, only the overview is drawn, and the scale need not be
 * whole.
 */
export const MIN_WHOLE_SCALE = 5;

/** The canvas's pan and zoom. It converts between tiles and CSS pixels. */
export class SheetCamera {
  width = 1;
  height = 1;
  pixelRatio = 1;
  /** The centre of the view always stays inside this area. */
  bounds: Area = { left: 0, top: 0, right: 1, bottom: 1 };
  private middle: Point = { x: 0, y: 0 };
  private wantedTile = 24;

  /**
   * A tile's size in device pixels. Close up it is a whole number, so that chunks meet with no
   * seam.
   */
  get scale(): number {
    const scale = this.wantedTile * this.pixelRatio;
    return scale < MIN_WHOLE_SCALE ? scale : Math.floor(scale);
  }

  get tile(): number {
    return this.scale / this.pixelRatio;
  }

  /** Where the sheet's corner falls on the canvas. */
  get origin(): Point {
    const snapToDevicePixel = (pixels: number): number =>
      Math.round(pixels * this.pixelRatio) / this.pixelRatio;
    return {
      x: snapToDevicePixel(this.width / 2 - this.middle.x * this.tile),
      y: snapToDevicePixel(this.height / 2 - this.middle.y * this.tile),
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
    this.wantedTile = clamp(this.wantedTile * factor, MIN_TILE, MAX_TILE);
    const along = (axis: "x" | "y", pixels: number): number =>
      this.middle[axis] + (from[axis] - pixels / 2) / before - (to[axis] - pixels / 2) / this.tile;
    this.centre({ x: along("x", this.width), y: along("y", this.height) });
  }

  fit({ left, top, right, bottom }: Area): void {
    /** A tile's size in CSS pixels. */
    const tile = Math.min(this.width / (right - left), this.height / (bottom - top));
    this.centre({ x: (left + right) / 2, y: (top + bottom) / 2 }, Math.min(tile, MAX_FITTED_TILE));
  }

  centre({ x, y }: Point, tile = this.wantedTile): void {
    const { left, top, right, bottom } = this.bounds;
    this.middle = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
    this.wantedTile = clamp(tile, MIN_TILE, MAX_TILE);
  }
}
