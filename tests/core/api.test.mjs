// Tests the built package from Node, as any program would use it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, * as core from "../../pkg/hollowpack.js";

await init();

function codeOf(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof Error && /\w.*\.$/.test(error.message), String(error));
    return error.code;
  }
  assert.fail("the call was accepted");
}

test("a snapshot is the caller's own, and later ones are up to date", () => {
  const run = core.new_run({ seed: "7" });
  for (let turn = 0; turn < 40; turn++) {
    const view = core.snapshot(run);
    const fresh = core.load_run(core.save_run(run));
    assert.deepEqual(view, core.snapshot(fresh));
    fresh.free();
    view.moves[0].name = "";
    view.pack.items.length = 0;
    view.map.terrain.fill(0);
    core.step(run, { type: "explore" });
  }
  run.free();
});

test("an argument of the wrong shape is refused with the path to its field", () => {
  const dungeon = [{ rows: ["."], things: [{ at: [0, 0.5] }] }];
  assert.throws(() => core.new_run({ dungeon }), /dungeon\[0\]\.things\[0\]\.at\[1\]/);
  const long = { depth: "x".repeat(100_000) };
  assert.throws(
    () => core.new_run(long),
    ({ message }) => message.length < 300,
  );
  const run = core.new_run({ seed: "7" });
  assert.equal(
    codeOf(() => core.read(run, { type: "preview", action: { type: 1 } })),
    "bad_call",
  );
  run.free();
});

test("the documented calls work with no DOM", () => {
  const run = core.new_run({ seed: "7" });
  const view = core.snapshot(run);
  assert.deepEqual([view.phase, view.seed, view.depth, view.turn], ["playing", "7", 1, 0]);
  assert.deepEqual([view.player.health, view.offer], [view.player.max_health, []]);
  assert.equal(core.step(run, { type: "explore" }).at(-1).type, "progress");
  assert.match(core.command(run, "look").text, /^Where: /);
  assert.equal(core.read(run, { type: "journal" }).type, "journal");
  assert.deepEqual(core.snapshot(core.load_run(core.save_run(run))), core.snapshot(run));
  run.free();
});

test("a snapshot holds no undefined and no Map", () => {
  const check = (value) => {
    assert.ok(value !== undefined && !(value instanceof Map));
    if (value && typeof value === "object" && !ArrayBuffer.isView(value)) {
      Object.values(value).forEach(check);
    }
  };
  check(core.snapshot(core.new_run({ seed: "7", depth: 12 })));
});

test("step accepts every listed action", () => {
  const saved = core.save_run(core.new_run({ seed: "7", depth: 9 }));
  const { actions, practice } = core.snapshot(core.load_run(saved));
  assert.ok(practice && actions.length > 8);
  for (const { action } of actions)
    assert.ok(Array.isArray(core.step(core.load_run(saved), action)));
});

test("a long seed keeps its last digit, and case and spaces do not matter", () => {
  const save = (seed) => core.save_run(core.new_run({ seed }));
  assert.notEqual(save("90071992547409931"), save("90071992547409932"));
  assert.notEqual(save("\u200b"), save(""));
  assert.equal(save("  Deep Moss "), save("deep moss"));
  assert.equal(save("cafe\u0301 moth’s"), save("café moth's"));
});

test("the journal's search and an alias match text that only looks the same", () => {
  const run = core.new_run({ seed: "7" });
  core.command(run, "alias café note Zoé’s lamp");
  core.command(run, "cafe\u0301");
  const found = core.read(run, { type: "facts", spoilers: "none", search: "zoe\u0301's" });
  assert.match(JSON.stringify(found), /Zoé’s lamp/);
});

test("a malformed call throws a coded error and leaves the run as it was", () => {
  const run = core.new_run({ seed: "7" });
  const before = core.save_run(run);
  const cycle = { type: "wait" };
  cycle.self = cycle;
  const hostile = {
    get type() {
      throw new Error("no");
    },
  };
  const malformed = [undefined, null, 7, "wait", [], {}, cycle, hostile, 1n, Symbol("x"), () => {}];
  const wrong = [{ type: "fly" }, { type: "move", dir: "up" }, { type: "travel", x: 1.5, y: 1e99 }];
  for (const value of [...malformed, ...wrong]) {
    assert.equal(
      codeOf(() => core.step(run, value)),
      "bad_call",
    );
    assert.equal(
      codeOf(() => core.read(run, value)),
      "bad_call",
    );
  }
  for (const index of [-1, 0.5, "0", Number.NaN, {}]) {
    assert.equal(
      codeOf(() => core.choose_artifact(run, index)),
      "bad_call",
    );
  }
  assert.equal(
    codeOf(() => core.choose_artifact(run, 0)),
    "not_choosing",
  );
  assert.equal(
    codeOf(() => core.command(run, 5)),
    "bad_call",
  );
  assert.equal(core.save_run(run), before);
});

test("bad options and bad saves are refused by name", () => {
  assert.equal(
    codeOf(() => core.new_run({ seed: 7 })),
    "bad_call",
  );
  assert.equal(
    codeOf(() => core.new_run({ seed: "x".repeat(65) })),
    "bad_seed",
  );
  for (const depth of [0, 16, -1, 2.5, Number.NaN]) {
    assert.equal(
      codeOf(() => core.new_run({ depth })),
      "bad_depth",
    );
  }
  assert.equal(
    codeOf(() => core.load_run("hello")),
    "damaged_save",
  );
  assert.equal(
    codeOf(() => core.load_run(null)),
    "bad_call",
  );
  assert.equal(
    codeOf(() => new core.SaveSlot("x").resume()),
    "storage_blocked",
  );
});

test("an option that would be ignored is refused", () => {
  const things = [
    { at: [0, 0], kind: "start" },
    { at: [2, 0], kind: "exit" },
  ];
  const dungeon = [{ rows: ["..."], things }];
  core.new_run({ dungeon, depth: 1, vows: [], seed: undefined }).free();
  assert.throws(() => core.new_run({ sead: "7" }), { code: "bad_call", message: /“sead”/ });
  for (const options of [
    { dungeon, vows: ["lean"] },
    { dungeon, depth: 5 },
    { dungeon: [{ ...dungeon[0], draftNote: "x".repeat(50_000_000) }] },
  ]) {
    assert.throws(() => core.new_run(options), { code: "bad_call" });
  }
});

test("calls on what has been freed are refused, however many there are", () => {
  const [run, slot] = [core.new_run({ seed: "7" }), new core.SaveSlot("x")];
  const before = core.save_run(run);
  for (const freed of [run, slot, run, slot]) freed.free();
  const calls = [
    () => core.snapshot(run),
    () => core.step(run, { type: "wait" }),
    () => core.save_run(run),
    () => core.snapshot({}),
    () => slot.records(),
  ];
  for (let round = 0; round < 5000; round++) {
    for (const call of calls) assert.equal(codeOf(call), "bad_call");
  }
  assert.equal(core.save_run(core.new_run({ seed: "7" })), before);
});

test("the manual's examples run in Node", () => {
  const root = new URL("../../", import.meta.url);
  for (const [page, printed] of [
    ["api", /Explore|Rest/],
    ["saves", /^1$/m],
  ]) {
    const [, code] = /```js\n(.*?)```/s.exec(
      readFileSync(new URL(`docs/${page}.md`, root), "utf8"),
    );
    const options = { cwd: root, input: code, encoding: "utf8" };
    assert.match(execFileSync(process.execPath, ["--input-type=module"], options), printed);
  }
});

test("the generated types never say any", () => {
  const types = readFileSync(new URL("../../pkg/hollowpack.d.ts", import.meta.url), "utf8");
  assert.match(types, /export function step\(run: Run, action: Action\): GameEvent\[\]/);
  assert.doesNotMatch(types.replace(/\/\*[\s\S]*?\*\//g, ""), /\bany\b/);
});
