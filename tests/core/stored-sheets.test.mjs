// Sheets that authors keep must play in every later version.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, { choose_artifact, new_run, snapshot, step } from "../../pkg/hollowpack.js";

await init();
const folder = new URL("../sheets/", import.meta.url);
const names = readdirSync(folder);
assert.ok(names.length > 0);

for (const name of names) {
  test(`${name} is played to its end`, () => {
    const { sheets } = JSON.parse(readFileSync(new URL(name, folder), "utf8"));
    const run = new_run({ dungeon: sheets, seed: "stored" });
    for (const sheet of sheets) {
      if (snapshot(run).phase === "choosing") choose_artifact(run, null);
      assert.equal(snapshot(run).place.name, sheet.name);
      for (let turn = 0; turn < 60; turn++) step(run, { type: "explore" });
      step(run, { type: "descend" });
    }
    assert.equal(snapshot(run).phase, "won");
    run.free();
  });
}
