// Runs saved by earlier versions must open with nothing lost, and play on.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, { load_run, save_run, snapshot, step } from "../../pkg/hollowpack.js";

await init();
const folder = new URL("../saves/", import.meta.url);
const stateOf = (save) => JSON.parse(save.slice(save.indexOf("{")));

function assertKept(old, now, path) {
  if (old === null || typeof old !== "object") return assert.equal(now, old, path);
  for (const [key, value] of Object.entries(old)) assertKept(value, now?.[key], `${path}.${key}`);
}

test("there are stored saves to check", () => assert.ok(readdirSync(folder).length >= 3));

for (const name of readdirSync(folder)) {
  test(`${name} opens whole and plays on`, () => {
    const stored = readFileSync(new URL(name, folder), "utf8");
    const run = load_run(stored);
    assertKept(stateOf(stored), stateOf(save_run(run)), name);

    // Time stands still in the house.
    if (snapshot(run).place.indoors) step(run, { type: "climb_out" });
    const { turn } = snapshot(run);
    step(run, { type: "wait" });
    assert.equal(snapshot(run).turn, turn + 1);
  });
}
