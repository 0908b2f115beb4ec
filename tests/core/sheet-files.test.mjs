// Tests the wasm build of tools/sheets, which the designer uses. Its Rust tests cover the parsing
// itself.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  answer_ref,
  initSync,
  read_batch,
  read_sheets,
  write_sheets,
} from "../../pkg-sheets/hollowpack_sheets.js";

const wasm = new URL("../../pkg-sheets/hollowpack_sheets_bg.wasm", import.meta.url);
initSync({ module: readFileSync(wasm) });

test("a sheet is cleaned, and comes back whole from either format", () => {
  const saved = Buffer.from('\ufeff{"id": "é", "rev": "3", "mine": [null],} // so far', "utf16le");
  const sheets = read_sheets("a.json", saved);
  assert.deepEqual(JSON.parse(sheets), [{ id: "é", rev: 3, mine: [null] }]);
  for (const format of ["json", "toml"]) {
    assert.equal(read_sheets(`a.${format}`, Buffer.from(write_sheets(sheets, format))), sheets);
  }
});

test("the fields beside the sheets come through, and go back into either format", () => {
  const file = { by: "Zoé", sheets: [{ id: "a", rev: 1 }], at: { day: 2 } };
  const read = read_sheets("a.json", Buffer.from(JSON.stringify(file)));
  assert.deepEqual(JSON.parse(read), file);
  assert.equal(read_sheets("a.toml", Buffer.from(write_sheets(read, "toml"))), read);
});

test("what the page cannot take throws an Error, and the reader goes on working", () => {
  for (const [name, text, message] of [
    ["a.json", '{"a":'.repeat(100_000), /^a\.json, line 1: not valid JSON/],
    ["a.toml", "id = 'a'\nrev = 1\nn = 9007199254740993", /^a\.toml, line 3: .* in quotes/],
    ["a.yaml", "id: a", /hollowpack sheet convert/],
    [
      "a.tmx",
      '<?xml version="1.0"?>\n<map version="1.10"/>',
      /Tiled map.* as JSON or TOML, and Sokoban levels and rows of tiles$/,
    ],
  ]) {
    assert.throws(() => read_sheets(name, Buffer.from(text)), { name: "Error", message });
  }
  const batch = [{ id: "a", base_rev: 1, update: { manifest: [], draftNote: "", rev: 2 } }];
  assert.deepEqual(JSON.parse(read_batch("batch.json", Buffer.from(JSON.stringify(batch)))), batch);
});

test("the registry answers what it can, and leaves the rest to the repo", () => {
  const registry = JSON.stringify({ monster: ["rat"], sprite: ["bat"] });
  for (const [answer, refs] of Object.entries({
    holds: [" Monster :rat", "model:bat"],
    missing: ["monster:owl"],
    needs_repo: ["model:urn", "class:Run", "in:a.md#b", "S465"],
    nonsense: ["beast:rat", "in:../a.md#b"],
  })) {
    for (const ref of refs) assert.equal(JSON.parse(answer_ref(ref, registry)).answer, answer, ref);
  }
});
