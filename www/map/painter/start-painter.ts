// Starts a map's painter: in a worker where the browser and the host allow one, or else on the
// page.

import { lazyImport } from "../../browser/lazy-import.ts";

const loadPainter = lazyImport(() => import("./painter.ts"));
let shared: Promise<Worker | null> | undefined;

/**
 * Returns the one worker that all the maps on a page share, starting it if need be.
 * It resolves to null if the worker cannot start, or cannot draw.
 */
export function sharedMapWorker(): Promise<Worker | null> {
  shared ??= startWorker().catch(() => null);
  return shared;
}

/** Has a painter draw on `canvas`. Commands that are already waiting at `port` are not lost. */
export async function startPainter(canvas: HTMLCanvasElement, port: MessagePort): Promise<void> {
  const worker = await sharedMapWorker();
  if (worker) {
    const offscreen = canvas.transferControlToOffscreen();
    worker.postMessage({ canvas: offscreen, port }, [offscreen, port]);
  } else {
    const { MapPainter } = await loadPainter();
    new MapPainter(canvas, port);
  }
}

function startWorker(): Promise<Worker> {
  return new Promise((resolve, reject) => {
    // This throws if the script is from another origin than the page.
    const worker = new Worker(new URL("./map-worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(event.message));
    };
    worker.onmessage = () => {
      // From now on an error is reported as the page's own would be, and the worker carries on.
      worker.onerror = null;
      resolve(worker);
    };
  });
}
