import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { cli, repo } from "../helpers/cli.ts";
import { corridor, test } from "../helpers/designer.ts";

function folderOf(name: string, files: Record<string, string>): string {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

test("the tool's batch updates every sheet but the one edited since its export", async ({
  author,
}) => {
  const manifest = [{ need: "A rat", have: false, ref: "monster:cave_rat" }];
  const ids = ["porch", "nave", "tomb"];
  await author.beginWith(
    ...ids.map((id, i) => corridor(id, { floor: i + 1, manifest, draftNote: "Mine." })),
  );
  await author.press("Dungeons");
  const folder = folderOf("sheets", { "sheets.json": await author.download("Export all") });
  execFileSync(cli, ["manifest", folder, "--repo", repo]);

  await author.press(/^nave/);
  await author.stroke([2, 0]);
  const edited = await author.sheet("nave");
  await author.press("Manifest");
  const batch = { "batch.json": readFileSync(join(folder, "updates/batch.json")) };
  await author.upload("Import batch", batch);
  await expect(author.dialog).toContainText("1 refused · 2 updated");
  await expect(author.dialog).toContainText("Refused crypt: nave It was edited since");

  expect(await author.sheet("nave")).toEqual(edited);
  for (const id of ["porch", "tomb"]) {
    const { rev, manifest: rows, draftNote, things } = await author.sheet(id);
    expect([rev, rows[0]?.have, things.length]).toEqual([2, true, 2]);
    expect(draftNote).toMatch(/^Mine\.\n.*\d{4}-\d\d-\d\d/s);
  }
  await author.press("Done");
  await author.import(batch);
  await expect(author.dialog).toContainText("1 refused · 2 unchanged");
});

test("a batch that cannot be written whole changes nothing", async ({ author, page }) => {
  await author.beginWith(corridor("porch"), corridor("tomb", { floor: 2 }));
  const before = await author.stored();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.id === "tomb") throw new DOMException("There is no room.", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  const update = { manifest: [], draftNote: "Checked.", rev: 2 };
  const batch = before.map(({ id }) => ({ id, base_rev: 1, update }));
  await author.press("Manifest");
  await author.upload("Import batch", { "batch.json": JSON.stringify(batch) });
  await expect(author.dialog).toContainText("Nothing was imported");
  expect(await author.stored()).toEqual(before);
});

test("the manifest answers refs as they are typed, and suggests what is placed", async ({
  author,
}) => {
  await author.beginWith(corridor("hall"));
  await author.press("Console");
  await author.command("@place hardtack 2 1");
  await author.press("Manifest", "Add hardtack", "Add a row");
  await expect(author.button("Add hardtack")).toBeHidden();
  await author.write("What it needs", "Vermin");
  await author.write("Refs", "monster:unicorn\nclass:Rat\nsock:left");
  await expect(author.dialog.locator(".field-card .ref-answer b")).toHaveText([
    "missing",
    "for the tool to check",
    "makes no sense",
  ]);
  await author.write("Refs", "Monster :cave_rat");
  await author.press("Done", "Update 1 outdated");
  expect((await author.sheet()).manifest).toEqual([
    { need: "hardtack", have: true, ref: "item:hardtack" },
    { need: "Vermin", have: true, ref: "Monster :cave_rat" },
  ]);
});

test("an older copy replaces a newer one only when the author insists", async ({ author }) => {
  const copy = (rev: number): Record<string, string> => ({
    "hall.json": JSON.stringify(corridor("hall", { rev, name: `Draft ${rev}` })),
  });
  await author.beginWith(corridor("hall", { rev: 5 }));
  await author.import(copy(6));
  await author.press("Done");
  await author.import(copy(2));
  await expect(author.dialog).toContainText("older: revision 2, where yours is 6");
  await author.press("Keep both", "Open");
  expect((await author.stored()).map(({ name }) => name).sort()).toEqual(["Draft 2", "Draft 6"]);

  await author.import(copy(3));
  await author.insist("Replace mine");
  await expect(author.dialog).toContainText("1 updated");
  expect(await author.sheet("hall")).toMatchObject({ name: "Draft 3", rev: 7 });
});

test("another author's dungeon of the same name stays apart, and its further floor follows it", async ({
  author,
}) => {
  await author.beginWith(corridor("mine"));
  for (const sheet of [
    corridor("theirs"),
    corridor("theirs", { rev: 2 }),
    corridor("cellar", { floor: 2 }),
  ]) {
    await author.import({ "sheet.json": JSON.stringify(sheet) });
    await author.press(/^(Open|Done)$/);
  }
  const stored = (await author.stored()).map(({ id, rev, dungeon }) => `${dungeon}/${id}/${rev}`);
  expect(stored.sort()).toEqual(["crypt 2/cellar/1", "crypt 2/theirs/2", "crypt/mine/1"]);
});

test("unknown fields outlast edits, and a round trip through TOML", async ({ author }) => {
  const odd = { odd: { deep: [1, "two"] } };
  const sheet = corridor("hall", {
    ...odd,
    manifest: [{ need: "Music", have: false, ...odd }],
    things: corridor("").things.map((thing) => ({ ...thing, ...odd })),
    zones: [
      {
        name: "z",
        kind: "plain",
        from: [1, 1],
        to: [1, 1],
        triggers: [{ says: "Hm.", rule: "", ...odd }],
        ...odd,
      },
    ],
    readables: { note: { name: "Note", text: "Old.", ...odd } },
  });
  await author.beginWith(sheet);
  await author.press("Console");
  await author.command(
    "@place exit 3 1",
    "@move 1 1 2 1",
    "@zone z safe 2 1",
    "@write note Note New.",
    "@grow north 2",
  );
  await author.press("Manifest", /^Music/);
  await author.write("Refs", "S465");
  const edited = await author.sheet();
  expect(JSON.stringify(edited).match(/"deep"/g)).toHaveLength(7);

  await author.press("Close", "Share");
  const toml = await author.download("This floor as TOML");
  await author.press("Close");
  await author.openFloor();
  await author.insist("Delete floor");
  await author.press("Close");
  await author.import({ "hall.toml": toml });
  expect(await author.sheet("hall")).toEqual(edited);
});

test("a readable with no name or no text gets an empty one", async ({ author }) => {
  const readables = { a: { text: "Words." }, b: { name: "Title", text: null } };
  await author.beginWith(corridor("hall", { readables }));
  expect((await author.sheet()).readables).toEqual({
    a: { name: "", text: "Words." },
    b: { name: "Title", text: "" },
  });
});

test("a bad file is named, and does not stop the rest", async ({ author }) => {
  await author.begin();
  const floors = Array.from({ length: 31 }, (_, i) => corridor(`deep${i}`, { dungeon: "deep" }));
  await author.import({
    "broken.json": '{\n"id": "broken",\n"rev": }',
    "wide.json": JSON.stringify(corridor("wide", { rows: ["#".repeat(257)] })),
    "heavy.json": JSON.stringify(corridor("heavy", { draftNote: "x".repeat(5 << 20) })),
    "odd.json": JSON.stringify(corridor("odd", { things: [{ at: "here" }] })),
    "deep.json": JSON.stringify(floors.slice(0, 30)),
    "deeper.json": JSON.stringify(floors[30]),
    "crowd.json": JSON.stringify(
      Array.from({ length: 1001 }, (_, i) => ({
        id: `s${i}`,
        rev: 1,
        draftNote: "",
        manifest: [],
      })),
    ),
    "notepad.json": Buffer.from(`\ufeff${JSON.stringify(corridor("café"))}`, "utf16le"),
    "bare.json": '{"id": "bare", "rev": "3", "draftNote": "", "manifest": [],}',
  });
  await expect(author.dialog).toContainText("6 refused · 32 added");
  await expect(author.dialog.locator('[data-mood="unsolvable"]')).toHaveText([
    /broken\.json.*3/,
    /wide\.json.*256/,
    /heavy\.json.*4 MB/,
    /odd\.json.*Number 1 of .*things/,
    /crowd\.json.*1000/,
    /deep30.*30 floors/,
  ]);
  await author.press("Close", "Dungeons", /^bare/);
  await expect(author.verdict).toContainText("Not solvable");
});

test("210 imported books are brought into a sheet, and one is placed", async ({ author }) => {
  const books = Array.from({ length: 210 }, (_, i) => [`Tale ${i}.txt`, `Once, ${i} bats.`]);
  const out = test.info().outputPath("books.json");
  execFileSync(cli, ["import-books", folderOf("books", Object.fromEntries(books)), "--out", out]);
  await author.beginWith(corridor("hall"));
  await author.openFloor();
  await author.press(/^Readables/);
  await author.upload("Bring from a file", { "books.json": readFileSync(out) });
  await expect(author.dialog).toContainText("brought in: 210");
  await author.page.getByRole("searchbox").fill("209");
  await author.press(/209 bats/, "Place it");
  await author.stroke([2, 0]);
  const { things, readables } = await author.sheet();
  expect(readables[things[2]?.id ?? ""]?.text).toContain("209 bats");
  await expect(author.verdict).toHaveText(/^Solvable/);
});

test("a status that has been merged is drawn and listed as its successor", async ({ author }) => {
  const hall = corridor("hall", {
    manifest: [{ need: "A boon", have: true, ref: "status:braced" }],
  });
  const things = [...Reflect.get(hall, "things"), { at: [2, 1], kind: "status", id: "braced" }];
  await author.beginWith({ ...hall, things });
  await expect(author.verdict).toContainText("Solvable");
  await author.press("Look");
  await author.stroke([2, 1]);
  await expect(author.page.getByText(/nimble/i).first()).toBeVisible();
  await author.page.keyboard.press("Escape");
  await author.press("Manifest");
  await expect(author.button(/^Add (nimble|braced)|outdated/i)).toHaveCount(0);
  await author.press(/A boon/);
  await expect(author.dialog.locator(".field-card .ref-answer")).toContainText("is now nimble");
});
