import type { Context2D } from "../../map/drawing/bitmap.ts";
import { type Area, contains } from "../../map/drawing/shapes.ts";
import { type Palette, paletteOf } from "../../map/palette.ts";
import { Chunks } from "../../map/terrain/chunks.ts";
import { Tile } from "../../map/terrain/ground.ts";
import type { Catalogue } from "../catalogue.ts";
import { boundsOf, type Floor } from "../sheet/sheet.ts";
import { LEAST_WHOLE_SCALE } from "./lens.ts";
import { flatColours, Overview } from "./overview.ts";

/** With more tiles than this in view, only the overview is drawn. */
const MOST_CARVED_TILES = 10_000;
/** The game's painter takes in a whole map at once. Past this size it waits for the stroke to end. */
const MOST_LIVE_TILES = 96 * 96;
/** A stroke of more tiles than this is left to the undercoat. */
const MOST_WET_TILES = 4000;

export interface Pace {
  zooming: boolean;
  stroking: boolean;
}

export function lookOf(catalogue: Catalogue, depth: number): Palette {
  return paletteOf({ network: catalogue.networkAt(depth)?.id ?? "", waystation: null });
}

/** A sheet's terrain, at one size and in one look. */
export class Land {
  readonly bounds: Area;
  private readonly palette: Palette;
  private readonly colours: string[];
  private readonly codes: Map<string, number>;
  private readonly terrain: Uint8Array;
  private readonly overview: Overview;
  private readonly chunks: Chunks;
  /** Tiles that have changed since the chunks were last whole. They show as flat colour. */
  private readonly wet = new Set<number>();
  private rows: string[] = [];
  private isLearnt = false;
  private isCarved = false;

  constructor(
    private readonly catalogue: Catalogue,
    floor: Floor,
  ) {
    this.bounds = boundsOf(floor);
    const { right, bottom } = this.bounds;
    this.palette = lookOf(catalogue, floor.depth);
    this.colours = flatColours(this.palette);
    this.codes = new Map(catalogue.palette.terrains.map(({ glyph, code }) => [glyph, code]));
    this.terrain = new Uint8Array(right * bottom);
    this.overview = new Overview(Math.max(1, right), Math.max(1, bottom), this.palette);
    this.chunks = new Chunks(this.palette);
  }

  suits(floor: Floor): boolean {
    const { right, bottom } = boundsOf(floor);
    const isSameSize = right === this.bounds.right && bottom === this.bounds.bottom;
    return isSameSize && lookOf(this.catalogue, floor.depth) === this.palette;
  }

  /** Gives the box round the tiles that have changed, if any have. */
  learn({ rows }: Floor): Area | null {
    const width = this.bounds.right;
    const changed = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    rows.forEach((row, y) => {
      if (row === this.rows[y]) return;
      for (let x = 0; x < width; x++) {
        const [index, code] = [y * width + x, this.codes.get(row[x] ?? "") ?? Tile.rock];
        if (this.terrain[index] === code) continue;
        if (this.terrain[index] && this.wet.size < MOST_WET_TILES) this.wet.add(index);
        this.terrain[index] = code;
        changed.left = Math.min(changed.left, x);
        changed.right = Math.max(changed.right, x + 1);
        changed.top = Math.min(changed.top, y);
        changed.bottom = y + 1;
      }
    });
    this.rows = rows;
    if (changed.bottom === 0) return null;
    this.isLearnt = false;
    this.overview.learn(this.terrain, changed.top, changed.bottom);
    return changed;
  }

  /** The pen's unit is a tile of `scale` pixels. Returns whether another frame is needed. */
  draw(pen: Context2D, view: Area, scale: number, { zooming, stroking }: Pace): boolean {
    this.overview.draw(pen);
    const { right: width, bottom: height } = this.bounds;
    const [left, top] = [Math.max(0, view.left), Math.max(0, view.top)];
    const shown = {
      left,
      top,
      right: Math.min(width, view.right),
      bottom: Math.min(height, view.bottom),
    };
    const tiles = (shown.right - left) * (shown.bottom - top);
    const isClose = scale >= LEAST_WHOLE_SCALE && tiles > 0 && tiles <= MOST_CARVED_TILES;
    // Carving waits for a pinch to end, so as not to make it stutter.
    this.isCarved = isClose && (this.isCarved || !zooming);
    if (!this.isCarved) return false;

    if (!this.isLearnt && (!stroking || width * height <= MOST_LIVE_TILES)) {
      const terrain = this.terrain.slice();
      this.chunks.update({ width, height, terrain, visible: terrain });
      this.isLearnt = true;
    }
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();
    // With no chunk painted yet, all would be painted in one frame. One first keeps to the budget.
    this.chunks.draw(pen, { left, top, right: left + 1, bottom: top + 1 }, scale, true);
    const painting = this.chunks.draw(pen, shown, scale, zooming);
    pen.restore();
    if (this.isLearnt && !painting) this.wet.clear();
    for (const index of this.wet) {
      const tile = { x: index % width, y: Math.floor(index / width) };
      if (!contains(shown, tile)) continue;
      pen.fillStyle = this.colours[this.terrain[index] ?? Tile.rock] ?? "";
      pen.fillRect(tile.x, tile.y, 1, 1);
    }
    return painting;
  }
}
