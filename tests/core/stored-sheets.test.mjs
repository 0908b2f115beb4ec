// Sheets and links that authors keep must play in every later version.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, { choose_artifact, new_run, snapshot, step } from "../../pkg/hollowpack.js";
import { loadPageModules } from "./page-modules.mjs";

await init();
const [{ unpack }] = await loadPageModules("/designer/share/link.ts");
const folder = new URL("../sheets/", import.meta.url);
const names = readdirSync(folder).filter((name) => /^(sheet|link)-/.test(name));
assert.ok(names.length > 0);

async function sheetsOf(name) {
  const text = readFileSync(new URL(name, folder), "utf8");
  return name.startsWith("link-") ? unpack(text.trim().split("#")[1]) : JSON.parse(text).sheets;
}

test("the links of every version hold the sheets that they were made from", async () => {
  const played = ({ name, depth, weather, rows, things, zones = [], readables = {} }) => ({
    name,
    depth,
    weather,
    rows,
    things,
    zones,
    readables,
  });
  const drawn = (await sheetsOf("sheet-1-crypt.json")).map(played);
  for (const name of ["link-1-crypt.txt", "link-2-crypt.txt"]) {
    assert.deepEqual((await sheetsOf(name)).map(played), drawn, name);
  }
});

for (const name of names) {
  test(`${name} is played to its end`, async () => {
    const sheets = await sheetsOf(name);
    const run = new_run({ dungeon: sheets, seed: "stored" });
    for (const sheet of sheets) {
      if (snapshot(run).phase === "choosing") choose_artifact(run, null);
      assert.equal(snapshot(run).place.name, sheet.name);
      for (let turn = 0; turn < 120; turn++) {
        const isStopped = snapshot(run).actions.some(({ action }) => action.type === "assist");
        step(run, { type: isStopped ? "assist" : "explore" });
      }
      step(run, { type: "descend" });
    }
    assert.equal(snapshot(run).phase, "won");
    run.free();
  });
}
