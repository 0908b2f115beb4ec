// Tests what tools/package/wrapper.ts adds to wasm-bindgen's glue.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, * as core from "../../pkg/hollowpack.js";
import { tempFolder } from "./temp-folder.mjs";

await init();
const packageFile = (name) => new URL(`../../pkg/${name}`, import.meta.url);
const types = readFileSync(packageFile("hollowpack.d.ts"), "utf8");

test("every function and method that takes a run refuses a freed or a wrong one", () => {
  const slot = new core.SaveSlot("x");
  const freed = core.new_run({ seed: "7" });
  freed.free();
  // The calls are read from the types, so that a new one cannot be left out of the wrapper.
  const calls = [...types.matchAll(/^(export function| {3}) (\w+)\(.*: Run\b.*\):/gm)];
  assert.ok(calls.length >= 9);
  for (const [, kind, name] of calls) {
    const owner = kind === "export function" ? core : slot;
    for (const notARun of [freed, slot, {}, undefined]) {
      assert.throws(() => owner[name](notARun), { code: "bad_call", message: /freed|a run/ }, name);
    }
  }
});

test("a disposed slot refuses its getters too, and can be disposed again", () => {
  const slot = new core.SaveSlot("x");
  assert.equal(slot.fell_back, false);
  slot[Symbol.dispose]();
  slot[Symbol.dispose]();
  assert.throws(() => slot.fell_back, { code: "bad_call" });
  assert.throws(() => slot.prefix, { code: "bad_call" });
});

test("the script and the wasm work alone in another folder, however the wasm is named", (t) => {
  const folder = tempFolder(t);
  copyFileSync(packageFile("hollowpack.js"), join(folder, "core.mjs"));
  const depthAfter = (loading) => {
    const input = `import init, { initSync, new_run, snapshot } from "./core.mjs";
      import { readFileSync } from "node:fs";
      const url = new URL("${packageFile("hollowpack_bg.wasm")}");
      ${loading};
      process.stdout.write(String(snapshot(new_run({ depth: 2 })).depth));`;
    const options = { cwd: folder, input, encoding: "utf8" };
    return execFileSync(process.execPath, ["--input-type=module"], options);
  };
  for (const loading of [
    "await init({ module_or_path: url })",
    "await init({ module_or_path: url.href })",
    "await init({ module_or_path: readFileSync(url) })",
    "initSync({ module: readFileSync(url) }); await init()",
  ]) {
    assert.equal(depthAfter(loading), "2", loading);
  }
  copyFileSync(packageFile("hollowpack_bg.wasm"), join(folder, "hollowpack_bg.wasm"));
  assert.equal(depthAfter("await Promise.all([init(), init()])"), "2");
});

test("wasm_module gives the compiled core", () => {
  const exported = WebAssembly.Module.exports(core.wasm_module()).map(({ name }) => name);
  assert.ok(exported.includes("new_run"));
});

test("shared snapshots equal whole ones, share what is unchanged, and never change afterwards", () => {
  const run = core.new_run({ seed: "7", depth: 5 });
  const seen = [];
  for (let turn = 0; turn < 25; turn++) {
    const whole = core.load_run(core.save_run(run));
    seen.push([core.shared_snapshot(run), core.snapshot(whole)]);
    core.step(run, { type: turn === 0 ? "wait" : "explore" });
  }
  for (const [shared, whole] of seen) assert.deepEqual(shared, whole);
  assert.equal(seen[1][0].pack, seen[0][0].pack);
  assert.notEqual(seen[1][0].turn, seen[0][0].turn);
});
