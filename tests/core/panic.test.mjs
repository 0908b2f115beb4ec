// Tests how a Rust panic reaches JavaScript. It needs its own process, since it damages the wasm.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, new_run } from "../../pkg/hollowpack.js";

test("a panic is thrown as a trap that carries its message", (context) => {
  const module = readFileSync(new URL("../../pkg/hollowpack_bg.wasm", import.meta.url));
  // No input is known to cause a panic, so this spoils the content inside the wasm.
  module.writeUInt8(0xff, module.indexOf("The Drip Halls"));
  context.mock.method(console, "error", () => {});
  initSync({ module });
  assert.throws(
    () => new_run({ seed: "1" }),
    (error) =>
      error instanceof WebAssembly.RuntimeError && /the build script wrote it/.test(error.message),
  );
});
