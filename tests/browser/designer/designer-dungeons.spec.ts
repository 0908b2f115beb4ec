// Which dungeon a floor is in, and what that dungeon is called.

import { expect } from "@playwright/test";
import { type Author, corridor, test } from "../helpers/designer.ts";

const [COMPOSED, DECOMPOSED] = ["Zoé's café", "Zoé’s café".normalize("NFD")];

async function importEach(author: Author, ...sheets: object[]): Promise<void> {
  for (const sheet of sheets) {
    await author.import({ "sheet.json": JSON.stringify(sheet) });
    await author.press("Close");
  }
}

async function moveTo(author: Author, label: string): Promise<void> {
  await author.page.getByRole("combobox", { name: "Move to" }).selectOption({ label });
  await author.settle();
}

test("floors that come one at a time stay together, even after a reload and a new name", async ({
  author,
  page,
}) => {
  await author.beginWith(corridor("mine1"), corridor("mine2", { floor: 2 }));
  await importEach(author, corridor("one"), corridor("two", { floor: 2 }));
  await page.reload();
  await author.press("Dungeons", /^two/);
  await author.openFloor();
  await author.write("Dungeon's name", "Bea's crypt");
  await author.press("Close");
  await importEach(author, corridor("three", { floor: 3 }));
  expect(await author.places()).toEqual([
    "Bea's crypt/1/one",
    "Bea's crypt/2/two",
    "Bea's crypt/3/three",
    "crypt/1/mine1",
    "crypt/2/mine2",
  ]);
});

test("floors that an import once split up are still known as the file's own", async ({
  author,
}) => {
  const floors = [corridor("one"), corridor("two", { floor: 2 })];
  await author.beginWithStored([{ ...floors[0], dungeon: "crypt 2" }, ...floors.slice(1)]);
  await author.import({ "crypt.json": JSON.stringify(floors) });
  await expect(author.dialog.getByRole("status").first()).toHaveText("2 unchanged");
});

test("floors with no number join their dungeon, and are the same when they come again", async ({
  author,
}) => {
  const vaults = ["well", "altar"].map((id) => corridor(id, { floor: undefined }));
  await author.begin();
  await importEach(author, ...vaults);
  expect(await author.places()).toEqual(["crypt/1/well", "crypt/2/altar"]);
  await author.import({ "all.json": JSON.stringify(vaults) });
  await expect(author.dialog.getByRole("status").first()).toHaveText("2 unchanged");
});

test("two authors' dungeons of one name stay apart when they are picked together", async ({
  author,
}) => {
  await author.begin();
  await author.import({
    "ann.json": JSON.stringify([corridor("a1"), corridor("a2", { floor: 2 })]),
    "bea-1.json": JSON.stringify(corridor("b1")),
    "bea-2.json": JSON.stringify(corridor("b2", { floor: 2 })),
  });
  expect(await author.places()).toEqual([
    "crypt 2/1/b1",
    "crypt 2/2/b2",
    "crypt/1/a1",
    "crypt/2/a2",
  ]);
});

test("Keep both puts the copies of a dungeon's floors in one dungeon", async ({ author }) => {
  const floors = (rev: number, name: string): object[] =>
    [1, 2].map((floor) => corridor(`f${floor}`, { floor, rev, name }));
  await author.beginWith(...floors(5, "new"));
  await author.import({ "first.json": JSON.stringify(floors(1, "oldest")[0]) });
  await author.press("Keep both", "Close");

  await author.import({ "old.json": JSON.stringify(floors(2, "old")) });
  await author.button("Keep both").last().tap();
  await expect(author.button("Keep both")).toHaveCount(1);
  await author.press("Keep both");
  expect(await author.places()).toEqual([
    "Copy of crypt 2/1/old",
    "Copy of crypt 2/2/old",
    "Copy of crypt/1/oldest",
    "crypt/1/new",
    "crypt/2/new",
  ]);
});

test("a floor moves to another dungeon or a new one, but not to a full one", async ({ author }) => {
  const full = Array.from({ length: 30 }, (_, i) =>
    corridor(`d${i}`, { dungeon: "deep", floor: i + 1 }),
  );
  const tomb = corridor("tomb", { dungeon: "tomb" });
  const others = async (): Promise<string[]> =>
    (await author.places()).filter((place) => !place.startsWith("deep"));
  await author.beginWith(corridor("porch"), corridor("nave", { floor: 2 }), tomb, ...full);
  await author.openFloor();
  await moveTo(author, "tomb");
  expect(await others()).toEqual(["crypt/2/nave", "tomb/1/tomb", "tomb/2/porch"]);
  await expect(author.page.getByRole("textbox", { name: "Dungeon's name" })).toHaveValue("tomb");
  await moveTo(author, "deep");
  await expect(author.dialog).toContainText("at most 30 floors");
  await moveTo(author, "A new dungeon");
  expect(await others()).toEqual(["My dungeon/2/porch", "crypt/2/nave", "tomb/1/tomb"]);
});

test("typing a taken name, or none, leaves the dungeon its own", async ({ author, page }) => {
  await author.beginWith(corridor("tomb", { dungeon: "tomb" }), corridor("hall"));
  await author.openFloor();
  await author.write("Dungeon's name", "");
  await expect(page.getByRole("alert")).toContainText("needs a name");
  await page.keyboard.type("crypt");
  await expect(page.getByRole("alert")).toHaveText(/called “crypt”. This one is still “tomb”/);
  expect(await author.places()).toEqual(["crypt/1/hall", "tomb/1/tomb"]);
  await page.keyboard.type(" b");
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await author.places()).toEqual(["crypt b/1/tomb", "crypt/1/hall"]);
});

test("names and ids that look the same are the same", async ({ author, page }) => {
  await author.beginWith(
    corridor("tomb", { dungeon: "tomb" }),
    corridor(COMPOSED, { dungeon: COMPOSED, name: "one" }),
  );
  await importEach(
    author,
    corridor("two", { dungeon: DECOMPOSED, floor: 2 }),
    corridor(DECOMPOSED, { dungeon: DECOMPOSED, name: "newer", rev: 2 }),
    [{ id: DECOMPOSED, base_rev: 2, update: { manifest: [], draftNote: "Checked.", rev: 3 } }],
  );
  const places = [`${COMPOSED}/1/newer`, `${COMPOSED}/2/two`, "tomb/1/tomb"];
  expect(await author.places()).toEqual(places);
  expect((await author.sheet(COMPOSED)).draftNote).toBe("Checked.");

  await author.openFloor();
  await author.write("Dungeon's name", DECOMPOSED);
  await expect(page.getByRole("alert")).toContainText("Another dungeon is called");
  expect(await author.places()).toEqual(places);

  await author.press("Close", "Console");
  for (const name of [COMPOSED, DECOMPOSED]) {
    await author.command(`@zone "${name}" 1 1`, `@write "${name}" Title Words.`);
  }
  const { zones, readables } = await author.sheet("tomb");
  expect([zones.map(({ name }) => name), Object.keys(readables)]).toEqual([[COMPOSED], [COMPOSED]]);
});
