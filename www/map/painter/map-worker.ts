// The worker that draws every map on the page. `start-painter.ts` sends it their canvases.

import { contextOf } from "../drawing/bitmap.ts";
import { sharedTerrainWorker } from "../terrain/worker-client.ts";
import type { PainterReport } from "./messages.ts";
import { MapPainter } from "./painter.ts";

addEventListener(
  "message",
  (event: MessageEvent<{ canvas: OffscreenCanvas; port: MessagePort }>) => {
    const { canvas, port } = event.data;
    new MapPainter(canvas, port);
    // The browser tells only the off-screen canvas of a loss, and not the page's element.
    for (const type of ["contextlost", "contextrestored"] as const) {
      canvas.addEventListener(type, () => port.postMessage({ type } satisfies PainterReport));
    }
  },
);

// A canvas cannot be taken back from a worker, so the page waits to hear that this one can draw.
// Where it cannot, one of these calls throws.
contextOf(new OffscreenCanvas(1, 1));
cancelAnimationFrame(0);
postMessage("ready");

sharedTerrainWorker();
