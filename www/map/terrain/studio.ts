import type { MapView } from "../../core.ts";
import type { Palette } from "../palette.ts";
import type { Area } from "../shapes.ts";

export interface Order {
  map: Pick<MapView, "width" | "height" | "terrain">;
  area: Area;
  palette: Palette;
  scale: number;
}

/** A worker that paints terrain, which takes longer than all else in a frame put together. */
export class Studio {
  private worker: Worker | null = null;
  /** Orders are filled in turn. */
  private readonly waiting: ((picture: ImageBitmap | null) => void)[] = [];

  constructor() {
    try {
      this.worker = new Worker(new URL("./painter.ts", import.meta.url), { type: "module" });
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
  get isOpen(): boolean {
    return this.worker !== null;
  }

  /** Gives null if the studio closes first. */
  paint(order: Order): Promise<ImageBitmap | null> {
    this.worker?.postMessage(order);
    return new Promise((deliver) => this.waiting.push(deliver));
  }

  private close(): void {
    this.worker?.terminate();
    this.worker = null;
    for (const deliver of this.waiting.splice(0)) deliver(null);
  }
}

let shared: Studio | undefined;

/** The one studio of every map on the page. */
export function openStudio(): Studio {
  shared ??= new Studio();
  return shared;
}
