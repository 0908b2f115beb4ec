// Tests that the designer refuses an edit at the same limit at which the core would refuse the
// sheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { palette, review_sheet } from "../../pkg-full/hollowpack.js";
import { loadPageModules } from "./page-modules.mjs";

await init();
const [{ checkEdit, checkNewFloor }, { asSheet }] = await loadPageModules(
  "/designer/sheet/limits.ts",
  "/designer/sheet/validation.ts",
);

const START_AND_EXIT = [
  { at: [0, 0], kind: "start" },
  { at: [1, 0], kind: "exit" },
];
const sheetWith = (fields) =>
  asSheet({ id: "a", rows: Array(256).fill(".".repeat(256)), things: START_AND_EXIT, ...fields });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const zone = (fields) => ({ from: [0, 0], to: [0, 0], ...fields });

function placed(kind, count, gap = 2) {
  const { id } = palette().pieces.find((piece) => piece.kind === kind);
  const across = Math.floor(230 / gap);
  const at = (i) => [15 + (i % across) * gap, 15 + Math.floor(i / across) * gap];
  return { things: [...START_AND_EXIT, ...times(count, (i) => ({ at: at(i), kind, id }))] };
}

const CASES = {
  things: [1500, (n) => placed("item", n - 2)],
  creatures: [100, (n) => placed("monster", n)],
  "parts of locks": [200, (n) => placed("sign", n - 2)],
  "pieces of chambers": [200, (n) => placed("boulder", n)],
  tercos: [100, (n) => placed("terco", n, 15)],
  camps: [8, (n) => placed("camp", n, 25)],
  zones: [64, (n) => ({ zones: times(n, () => zone()) })],
  triggers: [8, (n) => ({ zones: [zone({ triggers: times(n, () => ({ says: "Hm." })) })] })],
  readables: [
    500,
    (n) => ({ readables: Object.fromEntries(times(n, (i) => [`r${i}`, { name: "", text: "" }])) }),
  ],
  "a floor's name": [80, (n) => ({ name: "🦇".repeat(n) })],
  "a zone's name": [80, (n) => ({ zones: [zone({ name: "é".repeat(n) })] })],
  "a trigger's words": [500, (n) => ({ zones: [zone({ triggers: [{ says: "a".repeat(n) }] })] })],
  "a readable's text": [20_000, (n) => ({ readables: { a: { name: "", text: "a".repeat(n) } } })],
};

for (const [name, [most, make]] of Object.entries(CASES)) {
  test(`the limit on ${name} is ${most}, and a sheet that is past it can be repaired`, () => {
    const [full, over, further] = [0, 1, 2].map((more) => sheetWith(make(most + more)));
    const figure = new RegExp(`\\b${most}\\b`);
    const coreRefuses = (sheet) =>
      review_sheet(sheet).problems.some(({ at, message }) => !at && figure.test(message));
    assert.deepEqual([coreRefuses(full), coreRefuses(over)], [false, true]);
    checkEdit(sheetWith({}), full, []);
    assert.throws(() => checkEdit(full, over, [full]), figure);
    assert.throws(() => checkEdit(over, further, [over]), figure);
    checkEdit(further, over, [further]);
  });
}

test("a dungeon's floors share 4 MB, counted in bytes", () => {
  const heavy = (id, letters) => sheetWith({ id, draftNote: "é".repeat(letters) });
  const [upper, lower] = [heavy("upper", 1_000_000), heavy("lower", 1_000_000)];
  checkNewFloor([upper], lower);
  assert.throws(() => checkNewFloor([upper, lower], heavy("third", 0)), /4 MB/);
  assert.throws(() => checkEdit(lower, heavy("lower", 1_100_000), [upper, lower]), /4 MB/);
  checkEdit(heavy("lower", 3_000_000), heavy("lower", 2_900_000), [upper, lower]);
});
