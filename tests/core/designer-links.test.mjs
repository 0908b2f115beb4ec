// Tests the encoding of a dungeon as a link.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import init, { review_sheet, sheet_from_cave } from "../../pkg-full/hollowpack.js";
import { loadPageModules } from "./page-modules.mjs";

await init();
const [{ pack, unpack }, { asFloor }] = await loadPageModules(
  "/designer/share/link.ts",
  "/designer/sheet/validation.ts",
);

const cave = (seed, depth) => asFloor(sheet_from_cave(seed, depth));
const setFields = (thing) => Object.fromEntries(Object.entries(thing).filter(([, value]) => value));

test("a generated floor fits in a chat message, and two together come back as drawn", async () => {
  for (const depth of [1, 4, 7]) {
    for (const seed of ["1", "2", "3"]) {
      const floors = [cave(seed, depth), cave(seed, depth + 1)];
      const packed = await pack(floors);
      const links = await Promise.all(floors.map((one) => pack([one])));
      for (const { length } of links) {
        assert.ok(length < 1900, `seed ${seed} at depth ${depth}: ${length}`);
      }
      assert.match(packed, /[a-z]$/);
      for (const [index, floor] of (await unpack(packed)).entries()) {
        assert.deepEqual(floor.rows, floors[index].rows);
        assert.deepEqual(floor.things, floors[index].things.map(setFields));
        assert.deepEqual(review_sheet(floor), review_sheet(floors[index]));
      }
    }
  }
});

test("every puzzle piece comes back, and so does a variant, even the first", async () => {
  const stored = new URL("../sheets/sheet-1-puzzles.json", import.meta.url);
  const floors = JSON.parse(readFileSync(stored, "utf8")).sheets.map(asFloor);
  for (const [index, floor] of (await unpack(await pack(floors))).entries()) {
    assert.deepEqual(floor.rows, floors[index].rows);
    assert.deepEqual(floor.things, floors[index].things.map(setFields));
  }
  const things = [0, 1].map((variant) => ({ at: [0, 0], kind: "item", id: "hardtack", variant }));
  const [floor] = await unpack(await pack([asFloor({ rows: ["."], things })]));
  assert.deepEqual(floor.things, things);
});

test("ragged rows, noise and things on rock or off the sheet come back too", async () => {
  const noise = (y) =>
    Array.from({ length: 256 }, (_, x) => '#.",~:O=_% '[(x * x * y + (x >> 2)) % 11]);
  const things = [
    { at: [0, 0], kind: "start" },
    { at: [1, 0], kind: "start" },
    { at: [300, -2], kind: "shortcut", dir: "west" },
  ];
  for (const rows of [
    [],
    [""],
    ["#.", "", " ..~", "#"],
    [...Array(256).keys()].map((y) => noise(y).join("")),
  ]) {
    const floor = asFloor({ rows, things });
    assert.deepEqual(await unpack(await pack([floor, floor])), [floor, floor]);
  }
});

test("a link that is cut or changed anywhere is refused, and never gives another dungeon", async () => {
  const packed = await pack([cave("1", 1)]);
  const whole = await unpack(packed);
  for (let at = 2; at < packed.length; at++) {
    await assert.rejects(unpack(packed.slice(0, at)), /damaged/);
    const changed = packed.slice(0, at) + (packed[at] === "A" ? "B" : "A") + packed.slice(at + 1);
    // The last bits of each base64 part are padding, so changing them may change nothing.
    const outcome = await unpack(changed).catch(({ message }) => message);
    if (typeof outcome === "string") assert.match(outcome, /damaged/);
    else assert.deepEqual(outcome, whole);
  }
});

test("an outline that asks for too much is refused before it is drawn", async () => {
  const [, drawing, deflated] = (await pack([cave("1", 1)])).slice(0, -1).split(".");
  const outline = JSON.parse(inflateSync(Buffer.from(deflated, "base64url")));
  const [floor] = outline.floors;
  const heavy = outline.stamps.map(([kind]) => [
    kind,
    "x".repeat(4_000_000 / outline.stamps.length),
  ]);
  for (const [change, reason] of [
    [{ floors: Array(31).fill(floor) }, /30 floors/],
    [{ floors: [{ ...floor, rows: [[1e9, 1]] }] }, /256/],
    [{ floors: [{ ...floor, rows: [[1, 1e9]] }] }, /256/],
    [
      {
        floors: [
          {
            ...floor,
            rows: [
              [-1e9, 1],
              [1e9, 1],
            ],
          },
        ],
      },
      /damaged/,
    ],
    [{ floors: [{ ...floor, things: 1e9 }] }, /4 MB/],
    [{ stamps: heavy }, /4 MB/],
    [{ stamps: null }, /damaged/],
  ]) {
    const text = deflateSync(JSON.stringify({ ...outline, ...change })).toString("base64url");
    await assert.rejects(unpack(`2.${drawing}.${text}z`), reason);
  }
});
