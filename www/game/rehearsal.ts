import { wasmModule } from "virtual:compiled-core";
import { loadCore, new_run } from "../core.ts";
import { breathe } from "./breathe.ts";

/** A worker that is slower than this saves nothing. */
const PATIENCE_MS = 1000;

let rehearsal: Promise<void> | undefined;

/**
 * Loads the core, and has a worker use it first. A browser compiles each function when it is first
 * called, which on the page's own thread would freeze a slow phone at the start and at the first tap.
 */
export async function loadRehearsedCore(): Promise<void> {
  const loaded = loadCore();
  rehearsal ??= rehearse(loaded);
  await Promise.all([loaded, rehearsal]);
}

/** Never fails. A fault in the core will meet the real run too, and the player is told there. */
async function rehearse(loaded: Promise<unknown>): Promise<void> {
  let worker: Worker | undefined;
  try {
    worker = new Worker(new URL("./understudy.ts", import.meta.url), { type: "module" });
    const over = new Promise((end) => {
      for (const type of ["message", "messageerror", "error"]) {
        worker?.addEventListener(type, (event) => end(event.preventDefault()));
      }
    });
    await loaded;
    worker.postMessage(wasmModule);
    await Promise.race([over, new Promise((end) => setTimeout(end, PATIENCE_MS))]);
    // The first run also reads the content tables, which is enough for one task.
    new_run({ seed: "rehearsal" }).free();
    await breathe();
  } catch {
    // A script from another origin may not start a worker.
  } finally {
    worker?.terminate();
  }
}
