// Plays a throwaway turn, so that the wasm functions which every start needs are compiled off the
// main thread.
import { initSync, new_run, read, save_run, snapshot, step } from "./api.ts";

addEventListener("message", ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const action = { type: "explore" } as const;
  initSync({ module });
  const run = new_run({ seed: "warm-up" });
  read(run, { type: "log" });
  read(run, { type: "preview", action });
  step(run, action);
  snapshot(run);
  save_run(run);
  postMessage(null);
});
