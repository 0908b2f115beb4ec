// Bots play natively. The wasm build replays their actions, and must end with an identical save.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { crc32 } from "node:zlib";
import init, { new_run, save_run, snapshot, step } from "../../pkg/hollowpack.js";

await init();
const target =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
const cli = `${target}/debug/hollowpack`;

for (const [bot, seeds, depth] of [
  ["careful", "1..3", "1"],
  ["careful", "4..6", "13"],
  ["random", "1..8", "6"],
]) {
  test(`${bot} from depth ${depth} gives the same digest natively and in wasm`, () => {
    const args = ["sim", "--trace", "--bot", bot, "--seeds", seeds, "--depth", depth];
    const lines = execFileSync(cli, args, { encoding: "utf8", maxBuffer: 1 << 28 });
    for (const trace of lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))) {
      const run = new_run({ seed: trace.seed, depth: trace.depth });
      for (const action of trace.actions) step(run, action);
      assert.deepEqual([snapshot(run).phase, crc32(save_run(run))], [trace.phase, trace.digest]);
      run.free();
    }
  });
}
