import type { MapView } from "../../core/api.ts";
import { Tile } from "../../core/tiles.ts";
import { blankBitmap, type Context2D } from "../drawing/bitmap.ts";
import { type Area, eachTile, expand } from "../drawing/shapes.ts";
import type { Palette } from "../palette.ts";
import { Ground } from "./ground.ts";
import { paintTerrain } from "./paint.ts";
import { REACH } from "./patch.ts";
import type { TerrainWorker } from "./worker-client.ts";

/** Tiles along a chunk's side. */
const SIDE = 5;
/**
 * A frame stops painting chunks after this many milliseconds or pixels, and the darkness hides the
 * rest as it fades. Pixels are counted too, since browsers defer the real work until a bitmap is
 * used.
 */
const [BUDGET_MS, BUDGET_PIXELS] = [3, 300_000];
/**
 * No more than this is requested from the worker at once, since the camera may move on meanwhile.
 */
const MAX_REQUESTED_PIXELS = 900_000;
/** Off-screen chunks are released once all chunks together exceed this many pixels. */
const MAX_PIXELS = 12e6;

type Picture = HTMLCanvasElement | ImageBitmap;

interface Chunk {
  area: Area;
  picture: Picture | null;
  /**
   * The pixels per tile of the picture, or of the one requested.
   * It is 0 if the picture is out of date.
   */
  scale: number;
}

/**
 * Caches a section's terrain as square bitmaps, each repainted only when the tiles near it change.
 */
export class Chunks {
  private readonly chunks = new Map<string, Chunk>();
  private readonly requested = new Set<Chunk>();
  private ground: Ground | null = null;
  private known: Uint8Array = new Uint8Array();

  /**
   * Without a `worker`, chunks are painted on this thread, and the first draw paints all that it
   * needs.
   */
  constructor(
    private readonly palette: Palette,
    private readonly worker?: TerrainWorker,
  ) {}

  update(map: MapView): void {
    const [ground, before, known] = [new Ground(map), this.ground, this.known];
    map.terrain.forEach((tile, index) => {
      const changed = ground.tiles[index] !== (before?.tiles[index] ?? Tile.rock);
      if (!changed && tile === (known[index] ?? Tile.unseen)) return;
      const [x, y] = [index % map.width, Math.floor(index / map.width)];
      const tileArea = { left: x, top: y, right: x + 1, bottom: y + 1 };
      eachTile(inChunks(expand(tileArea, REACH)), (column, row) => {
        const chunk = this.chunkAt(column, row);
        if (changed) chunk.scale = 0;
      });
    });
    this.ground = ground;
    this.known = map.terrain;
  }

  /**
   * Draws `canvasArea` on a context whose unit is a tile of `scale` pixels. While `zooming`, old
   * bitmaps are stretched. Returns whether another frame is needed to finish.
   */
  draw(ctx: Context2D, canvasArea: Area, scale: number, zooming: boolean): boolean {
    const unfinished = this.refresh(canvasArea, scale, zooming);
    const shown = this.within(canvasArea);
    for (const { picture, area } of shown) {
      if (picture) ctx.drawImage(picture, area.left, area.top, SIDE, SIDE);
    }
    this.trim(shown);
    return unfinished;
  }

  /**
   * Does one frame's share of the painting that `canvasArea` needs. Returns whether any is left.
   */
  refresh(canvasArea: Area, scale: number, zooming: boolean): boolean {
    const shown = this.within(canvasArea);
    const [x, y] = [
      (canvasArea.left + canvasArea.right - SIDE) / 2,
      (canvasArea.top + canvasArea.bottom - SIDE) / 2,
    ];
    const urgency = ({ area, picture }: Chunk): number =>
      Math.hypot(area.left - x, area.top - y) - (picture ? 0 : 1000);
    const due = shown
      .filter((chunk) => (zooming ? !chunk.scale : chunk.scale !== scale))
      .sort((a, b) => urgency(a) - urgency(b));
    const pixels = (SIDE * scale) ** 2;

    if (this.worker?.isRunning) {
      for (const chunk of due) {
        if (this.requested.size * pixels >= MAX_REQUESTED_PIXELS) break;
        if (!this.requested.has(chunk)) void this.request(this.worker, chunk, scale);
      }
      return this.requested.size > 0;
    }
    const started = performance.now();
    const blank = shown.every((chunk) => !chunk.picture);
    let painted = 0;
    for (const chunk of due) {
      this.paint(chunk, scale);
      const isSpent =
        ++painted * pixels >= BUDGET_PIXELS || performance.now() - started >= BUDGET_MS;
      if (isSpent && !blank) break;
    }
    return painted < due.length;
  }

  /** Frees every picture. */
  dispose(): void {
    for (const chunk of this.chunks.values()) setPicture(chunk, null);
    this.chunks.clear();
  }

  private within(canvasArea: Area): Chunk[] {
    const shown: Chunk[] = [];
    eachTile(inChunks(canvasArea), (column, row) => {
      const chunk = this.chunks.get(`${column},${row}`);
      if (chunk) shown.push(chunk);
    });
    return shown;
  }

  private chunkAt(column: number, row: number): Chunk {
    const [left, top, key] = [column * SIDE, row * SIDE, `${column},${row}`];
    const area = { left, top, right: left + SIDE, bottom: top + SIDE };
    const chunk = this.chunks.get(key) ?? { area, picture: null, scale: 0 };
    this.chunks.set(key, chunk);
    return chunk;
  }

  private async request(worker: TerrainWorker, chunk: Chunk, scale: number): Promise<void> {
    if (!this.ground) return;
    const { width, height } = this.ground;
    const map = { width, height, terrain: this.known };
    chunk.scale = scale;
    this.requested.add(chunk);
    const picture = await worker.paint({ map, area: chunk.area, palette: this.palette, scale });
    this.requested.delete(chunk);
    if (picture) setPicture(chunk, picture);
    else chunk.scale = 0;
  }

  private paint(chunk: Chunk, scale: number): void {
    if (!this.ground) return;
    const ctx = blankBitmap(SIDE * scale);
    paintTerrain(ctx, chunk.area, this.ground, this.palette, scale);
    setPicture(chunk, ctx.canvas);
    chunk.scale = scale;
  }

  private trim(shown: Chunk[]): void {
    let pixels = 0;
    for (const { picture } of this.chunks.values()) pixels += (picture?.width ?? 0) ** 2;
    if (pixels <= MAX_PIXELS) return;
    for (const chunk of this.chunks.values()) {
      if (shown.includes(chunk)) continue;
      setPicture(chunk, null);
      chunk.scale = 0;
    }
  }
}

/** Frees the old picture at once, because the garbage collector does not see how large it is. */
function setPicture(chunk: Chunk, picture: Picture | null): void {
  if (chunk.picture instanceof ImageBitmap) chunk.picture.close();
  else if (chunk.picture) chunk.picture.width = 0;
  chunk.picture = picture;
}

function inChunks({ left, top, right, bottom }: Area): Area {
  return {
    left: Math.floor(left / SIDE),
    top: Math.floor(top / SIDE),
    right: Math.ceil(right / SIDE),
    bottom: Math.ceil(bottom / SIDE),
  };
}
