// Runs the `hollowpack` command, which the native tests have built.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as core from "../../../pkg/hollowpack.js";
// This import loads the wasm.
import "./situations.ts";

export const repo = join(import.meta.dirname, "../../..");
export const cli = join(process.env.CARGO_TARGET_DIR ?? join(repo, "target"), "debug/hollowpack");

const MOST_SEEDS = 20;

/**
 * Returns a run one step from winning.
 * The tests' own policies cannot get so far, so the careful bot plays it.
 */
export function atTheLastWayDown(): { save: string; view: core.Snapshot } {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const args = `sim --trace --bot careful --depth 15 --seed ${seed}`.split(" ");
    const trace = JSON.parse(execFileSync(cli, args, { encoding: "utf8" }));
    if (trace.phase !== "won") continue;
    const run = core.new_run({ seed: trace.seed, depth: trace.depth });
    for (const action of trace.actions.slice(0, -1)) core.step(run, action);
    return { save: core.save_run(run), view: core.snapshot(run) };
  }
  throw new Error(`The careful bot won none of ${MOST_SEEDS} last caves.`);
}
