import type { MapView } from "../../core/api.ts";
import type { Area } from "../drawing/shapes.ts";
import type { Palette } from "../palette.ts";

export interface PaintRequest {
  map: Pick<MapView, "width" | "height" | "terrain">;
  area: Area;
  palette: Palette;
  scale: number;
}

/** A worker that paints terrain, which takes longer than all else in a frame put together. */
export class TerrainWorker {
  private worker: Worker | null = null;
  /** Orders are filled in turn. */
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
    }
  }

  /** False once it is known that this browser or this host will not have it. */
  get isRunning(): boolean {
    return this.worker !== null;
  }

  /** Gives null if the studio closes first. */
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

/** The one studio of every map on the page. */
export function sharedTerrainWorker(): TerrainWorker {
  shared ??= new TerrainWorker();
  return shared;
}
