import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../tools/web/hollowpack-web.mjs", import.meta.url));

const web = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8" });

test("hollowpack-web serves the site and nothing beside it", async (t) => {
  const server = spawn(process.execPath, [COMMAND, "--port", "0"]);
  t.after(() => server.kill());
  const [address] = `${await once(server.stdout, "data")}`.match(/http\S+/);

  assert.match(await (await fetch(address)).text(), /<title>Hollowpack/);
  assert.equal((await fetch(`${address}tester?seed=7`)).url, `${address}tester/?seed=7`);
  for (const path of ["..%2Fpackage.json", "missing.js", "%"]) {
    assert.equal((await fetch(address + path)).status, 404, path);
  }
  assert.match(web("--port", new URL(address).port).stderr, /is in use/);
});

test("it copies over its own site, but not over someone else's", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "hollowpack-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const game = join(folder, "my games", "cave");
  assert.deepEqual([web("copy", game).status, web("copy", game).status], [0, 0]);
  assert.ok(existsSync(join(game, "element.js")));

  writeFileSync(join(folder, "index.html"), "mine");
  assert.match(web("copy", folder).stderr, /index\.html is in the way/);
  assert.equal(readFileSync(join(folder, "index.html"), "utf8"), "mine");
});

test("a mistaken call fails with a sentence", () => {
  for (const args of [["copy"], ["dance"], ["--colour"], ["--port", "eighty"]]) {
    const { status, stderr } = web(...args);
    assert.equal(status, 1);
    assert.match(stderr, /^(Usage:|"eighty" is not a port)/);
  }
});
