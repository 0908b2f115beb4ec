import { Tile } from "../../core/tiles.ts";
import { blankBitmap, SOFTWARE_CANVAS } from "../../map/drawing/bitmap.ts";
import type { Palette } from "../../map/palette.ts";
import { Chunks } from "../../map/terrain/chunks.ts";

const [SIDE, SCALE] = [5, 32];

const painted = new WeakMap<Palette, Map<number, HTMLCanvasElement>>();

/** Returns a small picture of one terrain surrounded by floor, as the game paints it. */
export function swatchOf(palette: Palette, code: number): HTMLCanvasElement {
  const swatches = painted.get(palette) ?? new Map<number, HTMLCanvasElement>();
  const swatch = swatches.get(code) ?? paint(palette, code);
  painted.set(palette, swatches.set(code, swatch));
  return swatch;
}

function paint(palette: Palette, code: number): HTMLCanvasElement {
  const terrain = new Uint8Array(SIDE * SIDE).map((_, index) => {
    const [x, y] = [Math.abs((index % SIDE) - 2), Math.floor(index / SIDE) - 2];
    if (code === Tile.bridge) return y === 0 ? code : Tile.chasm;
    if (code === Tile.rock) return y <= 0 ? code : Tile.floor;
    return x + Math.abs(y) <= (code === Tile.pillar ? 0 : 1) ? code : Tile.floor;
  });
  const chunks = new Chunks(palette);
  chunks.update({ width: SIDE, height: SIDE, terrain, visible: terrain });
  const ctx = blankBitmap(3 * SCALE, 3 * SCALE, SOFTWARE_CANVAS);
  ctx.setTransform(SCALE, 0, 0, SCALE, -SCALE, -SCALE);
  chunks.draw(ctx, { left: 0, top: 0, right: SIDE, bottom: SIDE }, SCALE, false);
  return ctx.canvas;
}
