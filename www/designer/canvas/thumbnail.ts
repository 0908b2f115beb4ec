import { Tile } from "../../core/tiles.ts";
import { contextOf, SOFTWARE_CANVAS } from "../../map/drawing/bitmap.ts";
import { rgb } from "../../map/drawing/colour.ts";
import { eachTile, expand } from "../../map/drawing/shapes.ts";
import type { Catalogue } from "../core/catalogue.ts";
import { dugArea } from "../sheet/resize.ts";
import { boundsOf, glyphAt, type Sheet } from "../sheet/sheet.ts";
import { flatColours } from "./overview.ts";
import { paletteOfFloor } from "./terrain-layer.ts";

const SIDE = 64;

/** Each pixel samples one tile, so a large sheet costs no more than a small one. */
export function drawThumbnail(canvas: HTMLCanvasElement, sheet: Sheet, catalogue: Catalogue): void {
  const { left, top, right, bottom } = expand(dugArea(sheet) ?? boundsOf(sheet), 2);
  const step = Math.max(right - left, bottom - top) / SIDE;
  const colours = flatColours(paletteOfFloor(catalogue, sheet)).map(rgb);
  const image = new ImageData(SIDE, SIDE);
  eachTile({ left: 0, top: 0, right: SIDE, bottom: SIDE }, (across, down) => {
    const x = Math.floor((left + right) / 2 + (across - SIDE / 2) * step);
    const y = Math.floor((top + bottom) / 2 + (down - SIDE / 2) * step);
    const code = catalogue.terrainOf(glyphAt(sheet, { x, y }))?.code ?? Tile.rock;
    image.data.set([...(colours[code] ?? [0, 0, 0]), 255], (down * SIDE + across) * 4);
  });
  canvas.width = SIDE;
  canvas.height = SIDE;
  contextOf(canvas, SOFTWARE_CANVAS).putImageData(image, 0, 0);
}
