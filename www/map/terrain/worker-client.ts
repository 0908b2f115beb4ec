import type { MapView } from "../../core/api.ts";
import type { Area } from "../drawing/shapes.ts";
import type { Palette } from "../palette.ts";

export interface PaintRequest {
  map: Pick<MapView, "width" | "height" | "terrain">;
  area: Area;
  palette: Palette;
  scale: number;
}

/**
 * Sends chunks to `terrain-worker.ts`.
 * Painting terrain takes longer than all else in a frame together.
 */
export class TerrainWorker {
  private worker: Worker | null = null;
  /** The worker answers requests in order, so their callbacks form a queue. */
  private readonly waiting: ((picture: ImageBitmap | null) => void)[] = [];

  constructor() {
    try {
      this.worker = new Worker(new URL("./terrain-worker.ts", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }) => this.waiting.shift()?.(data);
      this.worker.onmessageerror = () => this.close();
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.close();
      };
    } catch {
      // A script from another origin may not start a worker.
      // The page then paints the terrain itself.
    }
  }

  /**
   * This is false once the worker has failed, as it does where the browser or the host forbids it.
   */
  get isRunning(): boolean {
    return this.worker !== null;
  }

  /** Resolves to null if the worker fails first. */
  paint(request: PaintRequest): Promise<ImageBitmap | null> {
    this.worker?.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private close(): void {
    this.worker?.terminate();
    this.worker = null;
    for (const resolve of this.waiting.splice(0)) resolve(null);
  }
}

let shared: TerrainWorker | undefined;

/** Returns the one worker that all the maps on a page share, starting it if need be. */
export function sharedTerrainWorker(): TerrainWorker {
  shared ??= new TerrainWorker();
  return shared;
}
