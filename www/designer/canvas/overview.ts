import { Tile } from "../../core/tiles.ts";
import { blankBitmap, type Context2D } from "../../map/drawing/bitmap.ts";
import { mix, type Rgb, rgb } from "../../map/drawing/colour.ts";
import { hash } from "../../map/drawing/noise.ts";
import { NIGHT, type Palette } from "../../map/palette.ts";
import { LAVA } from "../../map/terrain/liquids.ts";

/** Returns one flat colour for each terrain, indexed by its code. */
export function flatColours(palette: Palette): string[] {
  const colours: string[] = [];
  colours[Tile.rock] = mix(palette.rock, NIGHT, 0.35);
  colours[Tile.floor] = palette.floor;
  colours[Tile.growth] = mix(palette.floor, palette.growth, 0.6);
  colours[Tile.shallows] = palette.shallows;
  colours[Tile.water] = palette.water;
  colours[Tile.chasm] = "#020207";
  colours[Tile.pillar] = palette.rim;
  colours[Tile.bridge] = "#a9763f";
  colours[Tile.ice] = "#b4dcf0";
  colours[Tile.lava] = LAVA;
  return colours;
}

/**
 * The whole sheet at one pixel a tile. It is all that is drawn from afar, and lies under the chunks
 * close up.
 */
export class Overview {
  private readonly ctx: Context2D;
  private readonly image: ImageData;
  private readonly colours: Rgb[];
  private readonly face: Rgb;
  private readonly ledge: Rgb;

  constructor(width: number, height: number, palette: Palette) {
    this.ctx = blankBitmap(width, height);
    this.image = new ImageData(width, height);
    this.colours = flatColours(palette).map(rgb);
    this.face = rgb(mix(palette.face, palette.gloom, 0.42));
    this.ledge = rgb(mix(palette.rock, palette.rim, 0.08));
  }

  /** Repaints the rows from `top` up to `bottom`. */
  update(terrain: Uint8Array, top: number, bottom: number): void {
    const { width, height, data } = this.image;
    const isOpen = (x: number, y: number): boolean =>
      x >= 0 && x < width && (terrain[y * width + x] ?? Tile.rock) !== Tile.rock;
    const [from, to] = [Math.max(0, top - 1), Math.min(height, bottom + 1)];
    for (let y = from; y < to; y++) {
      for (let x = 0; x < width; x++) {
        const index = y * width + x;
        let colour = this.colours[terrain[index] ?? Tile.rock] ?? this.face;
        if (!isOpen(x, y)) {
          // The cave is seen from the south, so a north wall shows its face.
          if (isOpen(x, y + 1)) colour = this.face;
          else if (isOpen(x, y - 1) || isOpen(x - 1, y) || isOpen(x + 1, y)) colour = this.ledge;
        }
        const grain = 0.95 + 0.1 * hash(x, y, 61);
        data[index * 4] = colour[0] * grain;
        data[index * 4 + 1] = colour[1] * grain;
        data[index * 4 + 2] = colour[2] * grain;
        data[index * 4 + 3] = 255;
      }
    }
    this.ctx.putImageData(this.image, 0, 0, 0, from, width, to - from);
  }

  draw(ctx: Context2D): void {
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(this.ctx.canvas, 0, 0);
    ctx.imageSmoothingEnabled = true;
  }
}
