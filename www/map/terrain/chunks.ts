import type { MapView } from "../../core.ts";
import { blankBitmap, type Pen } from "../../figures/bitmap.ts";
import type { Palette } from "../palette.ts";
import { type Area, eachTile, glow, grown } from "../shapes.ts";
import { outline } from "./contour.ts";
import { paintFloor } from "./floor.ts";
import { Ground, Tile } from "./ground.ts";
import { Patch, REACH } from "./patch.ts";
import { paintPillars } from "./pillars.ts";
import { paintPlants, paintTurf } from "./plants.ts";
import { LAVA, paintBridges, paintPools } from "./pools.ts";
import { paintWallShadow, paintWalls } from "./walls.ts";

/** Tiles along a chunk's side. */
const SIDE = 5;
/**
 * A frame stops painting after this many milliseconds or pixels. The rest waits, hidden by the dark
 * as it lifts. Pixels are counted too, since browsers put off the real work until a bitmap is used.
 */
const [BUDGET_MS, BUDGET_PIXELS] = [3, 300_000];
/** Chunks off the screen are let go beyond this many pixels in all. */
const MOST_PIXELS = 12e6;

interface Chunk {
  area: Area;
  pen: Pen | null;
  /** The pixels to a tile of what `pen` holds, or 0 if that is out of date. */
  scale: number;
}

/** One section's terrain, kept as bitmaps that are repainted only when their tiles change. */
export class Chunks {
  private readonly chunks = new Map<string, Chunk>();
  private ground: Ground | null = null;
  private known: Uint8Array = new Uint8Array();

  constructor(private readonly palette: Palette) {}

  learn(map: MapView): void {
    const [ground, before, known] = [new Ground(map), this.ground, this.known];
    map.terrain.forEach((tile, index) => {
      const changed = ground.tiles[index] !== (before?.tiles[index] ?? Tile.rock);
      if (!changed && tile === (known[index] ?? Tile.unseen)) return;
      const [x, y] = [index % map.width, Math.floor(index / map.width)];
      const tileArea = { left: x, top: y, right: x + 1, bottom: y + 1 };
      eachTile(inChunks(grown(tileArea, REACH)), (column, row) => {
        const chunk = this.chunkAt(column, row);
        if (changed) chunk.scale = 0;
      });
    });
    this.ground = ground;
    this.known = map.terrain;
  }

  /**
   * Draws the tiles of `view` with a pen whose unit is a tile of `scale` pixels. While `zooming`,
   * old bitmaps are stretched. Returns whether another frame is needed to finish.
   */
  draw(pen: Pen, view: Area, scale: number, zooming: boolean): boolean {
    const shown: Chunk[] = [];
    eachTile(inChunks(view), (column, row) => {
      const chunk = this.chunks.get(`${column},${row}`);
      if (chunk) shown.push(chunk);
    });
    const [x, y] = [(view.left + view.right - SIDE) / 2, (view.top + view.bottom - SIDE) / 2];
    const urgency = ({ area, pen }: Chunk): number =>
      Math.hypot(area.left - x, area.top - y) - (pen ? 0 : 1000);
    const due = shown
      .filter((chunk) => (zooming ? !chunk.scale : chunk.scale !== scale))
      .sort((a, b) => urgency(a) - urgency(b));

    const started = performance.now();
    const blank = shown.every((chunk) => !chunk.pen);
    let painted = 0;
    for (const chunk of due) {
      this.paint(chunk, scale);
      const pixels = ++painted * (SIDE * scale) ** 2;
      if (!blank && (pixels >= BUDGET_PIXELS || performance.now() - started >= BUDGET_MS)) break;
    }
    for (const { pen: bitmap, area } of shown) {
      if (bitmap) pen.drawImage(bitmap.canvas, area.left, area.top, SIDE, SIDE);
    }
    this.trim(shown);
    return painted < due.length;
  }

  private chunkAt(column: number, row: number): Chunk {
    const [left, top, key] = [column * SIDE, row * SIDE, `${column},${row}`];
    const area = { left, top, right: left + SIDE, bottom: top + SIDE };
    const chunk = this.chunks.get(key) ?? { area, pen: null, scale: 0 };
    this.chunks.set(key, chunk);
    return chunk;
  }

  private paint(chunk: Chunk, scale: number): void {
    if (!this.ground) return;
    if (chunk.pen?.canvas.width !== SIDE * scale) chunk.pen = blankBitmap(SIDE * scale);
    const { pen, area } = chunk;
    pen.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
    pen.lineJoin = "round";
    pen.lineCap = "round";
    paintPatch(new Patch(pen, area, this.ground, this.palette, scale >= 20));
    chunk.scale = scale;
  }

  private trim(shown: Chunk[]): void {
    let pixels = 0;
    for (const { pen } of this.chunks.values()) pixels += (pen?.canvas.width ?? 0) ** 2;
    if (pixels <= MOST_PIXELS) return;
    for (const chunk of this.chunks.values()) {
      if (shown.includes(chunk)) continue;
      chunk.pen = null;
      chunk.scale = 0;
    }
  }
}

function inChunks({ left, top, right, bottom }: Area): Area {
  return {
    left: Math.floor(left / SIDE),
    top: Math.floor(top / SIDE),
    right: Math.ceil(right / SIDE),
    bottom: Math.ceil(bottom / SIDE),
  };
}

function paintPatch(patch: Patch): void {
  const edging = { spread: 0.1, rough: patch.palette.rough, salt: 20 };
  const loops = patch.contours((x, y) => patch.ground.isOpen(x, y), edging);
  const cave = outline(loops);
  paintWalls(patch, loops, cave);
  if (loops.length === 0) return;
  patch.within(cave, () => {
    paintFloor(patch, cave);
    paintTurf(patch);
    paintPools(patch);
    paintWallShadow(patch, cave);
  });
  patch.scatter(Tile.lava, 0, (x, y) => glow(patch.pen, x + 0.5, y + 0.5, 1.5, LAVA, 0.14));
  paintBridges(patch);
  paintPlants(patch);
  paintPillars(patch);
}
