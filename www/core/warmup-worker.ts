// The rehearsal's worker. It plays a throwaway turn through the calls that every start makes.
import { initSync, new_run, read, save_run, snapshot, step } from "./api.ts";

addEventListener("message", ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const action = { type: "explore" } as const;
  initSync({ module });
  const run = new_run({ seed: "rehearsal" });
  read(run, { type: "log" });
  read(run, { type: "preview", action });
  step(run, action);
  snapshot(run);
  save_run(run);
  postMessage(null);
});
