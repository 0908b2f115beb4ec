import { yieldToBrowser } from "../browser/yield-to-browser.ts";
import { loadCore, new_run, wasm_module } from "./api.ts";

/** A worker that is slower than this saves nothing. */
const WORKER_TIMEOUT_MS = 1000;

let warmup: Promise<void> | undefined;

/**
 * Loads the core, and has a worker use it first. A browser compiles each function when it is first
 * called, which on the page's own thread would freeze a slow phone at the start and at the first
 * tap.
 */
export async function loadAndWarmUpCore(): Promise<void> {
  const loaded = loadCore();
  warmup ??= warmUp(loaded);
  await Promise.all([loaded, warmup]);
}

/** Never fails. A fault in the core will meet the real run too, and the player is told there. */
async function warmUp(loaded: Promise<unknown>): Promise<void> {
  let worker: Worker | undefined;
  try {
    worker = new Worker(new URL("./warmup-worker.ts", import.meta.url), { type: "module" });
    const finished = new Promise((end) => {
      for (const type of ["message", "messageerror", "error"]) {
        worker?.addEventListener(type, (event) => end(event.preventDefault()));
      }
    });
    await loaded;
    worker.postMessage(wasm_module());
    await Promise.race([finished, new Promise((end) => setTimeout(end, WORKER_TIMEOUT_MS))]);
    // The first run also reads the content tables, which is enough for one task.
    new_run({ seed: "warm-up" }).free();
    await yieldToBrowser();
  } catch {
    // A script from another origin may not start a worker.
  } finally {
    worker?.terminate();
  }
}
