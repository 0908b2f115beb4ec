import { Tile } from "../../core/tiles.ts";
import type { Context2D } from "../../map/drawing/bitmap.ts";
import { type Area, contains } from "../../map/drawing/shapes.ts";
import { type Palette, paletteOf } from "../../map/palette.ts";
import { Chunks } from "../../map/terrain/chunks.ts";
import type { Catalogue } from "../core/catalogue.ts";
import { boundsOf, type Floor } from "../sheet/sheet.ts";
import { MIN_WHOLE_SCALE } from "./camera.ts";
import { flatColours, Overview } from "./overview.ts";

/** With more tiles than this in view, only the overview is drawn. */
const MAX_DETAILED_TILES = 10_000;
/**
 * The game's painter reads a whole map at once, so on a larger sheet it waits for the stroke to
 * end.
 */
const MAX_LIVE_TILES = 96 * 96;
/** Beyond this many, a stroke's tiles are not shown in flat colour over the chunks. */
const MAX_PENDING_TILES = 4000;

export interface GestureState {
  zooming: boolean;
  stroking: boolean;
}

export function paletteOfFloor(catalogue: Catalogue, floor: Floor): Palette {
  return paletteOf({ network: catalogue.networkOf(floor)?.id ?? "", waystation: null });
}

/**
 * Draws a sheet's terrain, for one size and one palette. From afar it shows the overview, and close
 * up it adds the game's own painted chunks.
 */
export class TerrainLayer {
  readonly bounds: Area;
  private readonly palette: Palette;
  private readonly colours: string[];
  private readonly codes: Map<string, number>;
  private readonly terrain: Uint8Array;
  private readonly overview: Overview;
  private readonly chunks: Chunks;
  /** Tiles that have changed since the chunks were last painted. They show as flat colour. */
  private readonly pendingTiles = new Set<number>();
  private rows: string[] = [];
  private areChunksCurrent = false;
  private isDetailed = false;

  constructor(
    private readonly catalogue: Catalogue,
    floor: Floor,
  ) {
    this.bounds = boundsOf(floor);
    const { right, bottom } = this.bounds;
    this.palette = paletteOfFloor(catalogue, floor);
    this.colours = flatColours(this.palette);
    this.codes = new Map(catalogue.palette.terrains.map(({ glyph, code }) => [glyph, code]));
    this.terrain = new Uint8Array(right * bottom);
    this.overview = new Overview(Math.max(1, right), Math.max(1, bottom), this.palette);
    this.chunks = new Chunks(this.palette);
  }

  canShow(floor: Floor): boolean {
    const { right, bottom } = boundsOf(floor);
    const isSameSize = right === this.bounds.right && bottom === this.bounds.bottom;
    return isSameSize && paletteOfFloor(this.catalogue, floor) === this.palette;
  }

  /** Takes in the floor's rows, and returns the box around the tiles that changed, if any did. */
  update({ rows }: Floor): Area | null {
    const width = this.bounds.right;
    const changed = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    rows.forEach((row, y) => {
      if (row === this.rows[y]) return;
      for (let x = 0; x < width; x++) {
        const [index, code] = [y * width + x, this.codes.get(row[x] ?? "") ?? Tile.rock];
        // A plate has the code of floor, and must still be drawn.
        if (this.terrain[index] === code && row[x] === this.rows[y]?.[x]) continue;
        if (this.terrain[index] && this.pendingTiles.size < MAX_PENDING_TILES)
          this.pendingTiles.add(index);
        this.terrain[index] = code;
        changed.left = Math.min(changed.left, x);
        changed.right = Math.max(changed.right, x + 1);
        changed.top = Math.min(changed.top, y);
        changed.bottom = y + 1;
      }
    });
    this.rows = rows;
    if (changed.bottom === 0) return null;
    this.areChunksCurrent = false;
    this.overview.update(this.terrain, changed.top, changed.bottom);
    return changed;
  }

  /**
   * The context's unit must be one tile, of `scale` pixels. Returns whether another frame is
   * needed.
   */
  draw(ctx: Context2D, view: Area, scale: number, { zooming, stroking }: GestureState): boolean {
    this.overview.draw(ctx);
    const { right: width, bottom: height } = this.bounds;
    const [left, top] = [Math.max(0, view.left), Math.max(0, view.top)];
    const shown = {
      left,
      top,
      right: Math.min(width, view.right),
      bottom: Math.min(height, view.bottom),
    };
    const tiles = (shown.right - left) * (shown.bottom - top);
    const isClose = scale >= MIN_WHOLE_SCALE && tiles > 0 && tiles <= MAX_DETAILED_TILES;
    // Detail is not switched on during a pinch, which would make the zoom stutter.
    this.isDetailed = isClose && (this.isDetailed || !zooming);
    if (!this.isDetailed) return false;

    if (!this.areChunksCurrent && (!stroking || width * height <= MAX_LIVE_TILES)) {
      const terrain = this.terrain.slice();
      this.chunks.update({ width, height, terrain, visible: terrain });
      this.areChunksCurrent = true;
    }
    ctx.save();
    ctx.beginPath();
    ctx.rect(0, 0, width, height);
    ctx.clip();
    // With no chunk painted yet, all would be painted in one frame. Painting one first makes the
    // rest keep to the frame's budget.
    this.chunks.draw(ctx, { left, top, right: left + 1, bottom: top + 1 }, scale, true);
    const painting = this.chunks.draw(ctx, shown, scale, zooming);
    ctx.restore();
    if (this.areChunksCurrent && !painting) this.pendingTiles.clear();
    for (const index of this.pendingTiles) {
      const tile = { x: index % width, y: Math.floor(index / width) };
      if (!contains(shown, tile)) continue;
      ctx.fillStyle = this.colours[this.terrain[index] ?? Tile.rock] ?? "";
      ctx.fillRect(tile.x, tile.y, 1, 1);
    }
    return painting;
  }
}
