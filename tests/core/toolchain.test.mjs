// Tests the scripts' checks of the Node version, and that they survive a checkout on Windows.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import semver from "semver";
import { tempFolder } from "./temp-folder.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const VERSIONS =
  "18.20.8 20.18.3 20.19.0 20.20.2 21.0.0 21.7.3 22.0.0 22.11.0 22.12.0 23.0.0 24.0.0 26.1.0".split(
    " ",
  );

const readJson = (name) => JSON.parse(readFileSync(join(ROOT, name), "utf8"));

/** An optional package that does not suit the version is left out by npm, so it sets no limit. */
function suitsEveryLockedPackage(version) {
  return Object.entries(readJson("package-lock.json").packages)
    .filter(([path, { optional }]) => path !== "" && !optional)
    .every(([, { engines }]) => semver.satisfies(version, engines?.node ?? "*"));
}

test("package.json names the Node versions that the locked packages run on", () => {
  const { node } = readJson("package.json").engines;
  assert.deepEqual(
    VERSIONS.filter((version) => semver.satisfies(version, node)),
    VERSIONS.filter(suitsEveryLockedPackage),
  );
});

test("the scripts accept those versions, and refuse the others in a sentence", (t) => {
  const folder = tempFolder(t);
  for (const version of VERSIONS) {
    writeFileSync(join(folder, "node"), `#!/bin/sh\necho v${version}\n`, { mode: 0o755 });
    const { status, stderr } = spawnSync("bash", ["-c", ". tools/lib/toolchain.sh; check_node"], {
      cwd: ROOT,
      env: { ...process.env, PATH: `${folder}:${process.env.PATH}` },
      encoding: "utf8",
    });
    assert.equal(status, suitsEveryLockedPackage(version) ? 0 : 1, version);
    if (status !== 0) assert.ok(stderr.includes(`this is v${version}`), stderr);
  }
});

test("the scripts run in a checkout made with core.autocrlf", (t) => {
  const folder = tempFolder(t);
  for (const path of [".gitattributes", "tools/build", "tools/lib"]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  // A hook that runs the tests would otherwise point git at the real repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^GIT_/.test(key)));
  for (const command of ["init", "add .", "checkout-index --all --prefix=clone/"]) {
    const args = ["-c", "core.autocrlf=true", ...command.split(" ")];
    execFileSync("git", args, { cwd: folder, env, stdio: "pipe" });
  }
  const { stderr } = spawnSync("bash", [join(folder, "clone/tools/build"), "no-such-part"]);
  assert.equal(`${stderr}`, "Usage: tools/build [site | wasm]\n");
});
