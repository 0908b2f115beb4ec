// Tests `hollowpack-web`, the npm package's command.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { copySite } from "../../tools/web/copy-site.mjs";
import { tempFolder } from "./temp-folder.mjs";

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
  const folder = tempFolder(t);
  const game = join(folder, "my games", "cave");
  assert.deepEqual([web("copy", game).status, web("copy", game).status], [0, 0]);
  assert.ok(existsSync(join(game, "element.js")));

  writeFileSync(join(folder, "index.html"), "mine");
  assert.match(web("copy", folder).stderr, /index\.html is in the way/);
  assert.equal(readFileSync(join(folder, "index.html"), "utf8"), "mine");
});

test("a page that was edited in an earlier copy is replaced only with --force", (t) => {
  const folder = tempFolder(t);
  const page = join(folder, "index.html");
  web("copy", folder);
  writeFileSync(page, "mine");
  assert.match(web("copy", folder).stderr, /index\.html is in the way.*--force/);
  assert.equal(readFileSync(page, "utf8"), "mine");
  assert.equal(web("copy", folder, "--force").status, 0);
  assert.match(readFileSync(page, "utf8"), /<title>Hollowpack/);
});

test("a new release replaces an earlier copy, with or without its record", (t) => {
  const [site, folder] = [tempFolder(t), tempFolder(t)];
  writeFileSync(join(site, "manifest.webmanifest"), '{"name":"Hollowpack"}');
  for (const release of ["one", "two", "three"]) {
    if (release === "three") rmSync(join(folder, ".hollowpack-copy.json"));
    writeFileSync(join(site, "index.html"), release);
    copySite(site, folder, false);
    assert.equal(readFileSync(join(folder, "index.html"), "utf8"), release);
  }
});

test("a copy that runs out of room leaves the earlier one whole, and nothing beside it", (t) => {
  const folder = tempFolder(t);
  mkdirSync(join(folder, "assets"));
  writeFileSync(join(folder, "manifest.webmanifest"), '{"name":"Hollowpack"}');
  writeFileSync(join(folder, "element.js"), "earlier");
  // No file may pass 100 kB, and the wasm does.
  const limited = ['trap "" XFSZ; ulimit -f 100; exec "$@"', "-", process.execPath, COMMAND];
  const { status, stderr } = spawnSync("bash", ["-c", ...limited, "copy", folder]);
  assert.equal(status, 1);
  assert.match(`${stderr}`, /EFBIG/);
  assert.deepEqual(readdirSync(folder, { recursive: true }).sort(), [
    "assets",
    "element.js",
    "manifest.webmanifest",
  ]);
  assert.equal(readFileSync(join(folder, "element.js"), "utf8"), "earlier");
});

test("a mistaken call fails with a sentence", () => {
  for (const args of [["copy"], ["dance"], ["--colour"], ["--port", "eighty"]]) {
    const { status, stderr } = web(...args);
    assert.equal(status, 1);
    assert.match(stderr, /^(Usage:|"eighty" is not a port)/);
  }
});
