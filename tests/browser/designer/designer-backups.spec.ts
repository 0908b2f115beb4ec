// Whatever a library holds can be exported, and comes back whole.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type Author, corridor, test } from "../helpers/designer.ts";

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

function books(count: number, letters: number): object {
  return Object.fromEntries(
    times(count, (i) => [`b${i}`, { name: "B", text: "a".repeat(letters) }]),
  );
}

async function backUp(author: Author): Promise<string> {
  await author.press("Dungeons");
  const text = await author.download("Export all");
  await author.press("Close");
  return text;
}

/** Restores `text` on an empty device, and then again, which must change nothing. */
async function expectRestores(text: string, from: Author, to: Author): Promise<void> {
  const sheets = await from.stored();
  await to.begin();
  await to.page.reload();
  for (const outcome of ["added", "unchanged"]) {
    await to.import({ "sheets.json": text });
    await expect(to.dialog.getByRole("status").first()).toHaveText(`${sheets.length} ${outcome}`);
    await to.press("Close");
    expect(await to.stored()).toEqual(sheets);
  }
}

test("a backup of “My dungeon” comes back under its own name", async ({ author, elsewhere }) => {
  await author.begin();
  await author.stroke([11, 18], [13, 18]);
  await author.press("Dungeons", "New dungeon", "Bare rock");
  expect(await author.places()).toEqual(["My dungeon 2/1/Floor 1", "My dungeon/1/Floor 1"]);
  await expectRestores(await backUp(author), author, elsewhere);
});

test("a backup does not replace a first dungeon that has been drawn on", async ({ author }) => {
  await author.begin();
  await author.stroke([11, 18], [13, 18]);
  const backup = { "sheets.json": JSON.stringify(corridor("old", { dungeon: "My dungeon" })) };
  await author.import(backup);
  await author.press("Close");
  await author.import(backup);
  await expect(author.dialog).toContainText("1 unchanged");
  expect(await author.places()).toEqual(["My dungeon 2/1/old", "My dungeon/1/Floor 1"]);
});

test("the stored library of version 1 opens whole, and knows its own backup", async ({
  author,
  elsewhere,
}) => {
  const stored = (name: string): string =>
    readFileSync(new URL(`../../sheets/${name}`, import.meta.url), "utf8");
  const sheets = JSON.parse(stored("library-1.json"));
  await author.beginWithStored(sheets);
  expect(await author.stored()).toEqual(sheets);
  await expectRestores(await backUp(author), author, elsewhere);

  // Version 1 restored this file's "My dungeon" under another name.
  await author.import({ "sheets.json": stored("library-1-source.json") });
  await expect(author.dialog.getByRole("status").first()).toHaveText(/^\d unchanged$/);
  expect(await author.stored()).toEqual(sheets);
});

const PAST_LIMITS: Record<string, () => object[]> = {
  "a sheet with too many readables": () => [corridor("a", { readables: books(501, 1) })],
  "a readable that is too long": () => [corridor("a", { readables: books(1, 20_001) })],
  "half of an emoji": () => [corridor("a", { name: "\ud83e" })],
  "31 floors": () => times(31, (i) => corridor(`f${i}`, { floor: i + 1 })),
  "1,001 sheets": () => times(1001, (i) => corridor(`s${i}`, { dungeon: `d${i}` })),
  "more than 4 MB": () => [
    corridor("a"),
    corridor("b", { floor: 2, readables: books(250, 20_000) }),
  ],
};

for (const [name, sheets] of Object.entries(PAST_LIMITS)) {
  test(`a library with ${name} is backed up and restored`, async ({ author, elsewhere }) => {
    await author.beginWithStored(sheets());
    await expectRestores(await backUp(author), author, elsewhere);
  });
}

test("a backup needs no file reader, and one that is damaged or newer is refused", async ({
  author,
  page,
}) => {
  await page.route(/hollowpack_sheets.*\.wasm/, (route) => route.abort());
  await author.beginWithStored([corridor("hall")]);
  const text = await backUp(author);
  await author.import({
    "cut.json": text.slice(0, -9),
    "newer.json": text.replace('"$backup":1', '"$backup":2'),
    "whole.json": text,
  });
  await expect(author.dialog.locator(".import-result")).toHaveText([
    /cut\.json.*cut short/,
    /newer\.json.*newer version/,
    /Kept crypt: hall/,
  ]);
});

test("an edit that passes a limit is refused, by touch and in the console", async ({ author }) => {
  await author.beginWith(corridor("hall", { readables: books(500, 1) }));
  const before = await author.sheet();
  await author.openFloor();
  await author.press(/^Readables/, "Write one");
  await expect(author.dialog).toContainText("at most 500 readables");
  await author.upload("Bring from a file", {
    "more.json": JSON.stringify(corridor("more", { readables: books(1, 2) })),
  });
  await author.press("Close", "Console");
  expect(await author.command(`@write b0 Long ${"a".repeat(20_001)}`)).toContain("at most 20000");
  expect(await author.command(`@name ${"a".repeat(81)}`)).toContain("at most 80");
  expect(await author.sheet()).toEqual(before);
});

test("sheets go out and come in as text, where no file can be saved", async ({
  author,
  elsewhere,
  page,
  context,
}) => {
  await author.beginWith(corridor("hall"), corridor("nave", { floor: 2 }));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await author.press("Dungeons", "Export as text", "Copy");
  await expect(author.dialog).toContainText("The text is copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Forbidden"));
  });
  await author.press("Close", "Share", "Whole dungeon as text", "Copy");
  await expect(author.dialog).toContainText("Copy the text from the box");
  expect(await page.evaluate(() => `${getSelection()}`)).toBe(text);

  await elsewhere.begin();
  await elsewhere.press("Dungeons", "Import text");
  await elsewhere.write("Paste", text);
  await elsewhere.press("Import");
  await expect(elsewhere.dialog).toContainText("2 added");
  expect(await elsewhere.stored()).toEqual(await author.stored());
});

test("the fields beside a file's sheets are exported with them", async ({ author, elsewhere }) => {
  const fileBy = (by: string, dungeon: string): string =>
    JSON.stringify({ by, licence: { id: "CC0" }, sheets: [corridor(dungeon, { dungeon })] });
  await author.begin();
  await author.import({ "ann.json": fileBy("Ann", "crypt") });
  await author.press("Open");
  expect(JSON.parse(await backUp(author))).toEqual(JSON.parse(fileBy("Ann", "crypt")));

  await author.import({ "bea.json": fileBy("Bea", "tomb") });
  await author.press("Open");
  await expectRestores(await backUp(author), author, elsewhere);
  await elsewhere.press("Dungeons", /^tomb/, "Share");
  expect(await elsewhere.download("Whole dungeon as TOML")).toMatch(/^by = "Bea"$/m);
});

test("an empty batch and a Tiled map each get a plain answer", async ({ author }) => {
  await author.begin();
  await author.import({ "batch.json": "[]\n" });
  await expect(author.dialog).toContainText("nothing to import");
  await author.press("Done");
  await author.import({ "cave.tmx": '<?xml version="1.0"?>\n<map version="1.10"></map>' });
  await expect(author.dialog).toContainText(/a Tiled map\. The designer reads .* JSON or TOML/);
  expect(await author.places()).toEqual(["My dungeon/1/Floor 1"]);
});
