// No run is lost, begun unasked, counted twice or put under the wrong name.

import { expect, type Page } from "@playwright/test";
import { onTheLastExit, played } from "../helpers/edited-saves.ts";
import { Phone, test } from "../helpers/phone.ts";

/** What is stored under each key that ends in `part`, as JSON. */
async function stored(page: Page, part: string) {
  const entries = await page.evaluate(() => Object.entries(localStorage).sort());
  return entries
    .filter(([key]) => key.endsWith(`:${part}`))
    .map(([, text]) => JSON.parse(text.slice(text.indexOf("{"))));
}

async function runsCounted(page: Page): Promise<number> {
  return (await stored(page, "profile")).reduce((sum, { records }) => sum + records.runs, 0);
}

async function addProfile(phone: Phone, name: string): Promise<void> {
  await phone.keys("Escape", "p");
  await phone.write("A new profile's name", name);
}

const todaysSeed = (): string => `daily-${new Date().toISOString().slice(0, 10)}`;

test("a link asks before it takes away a win's way deeper", async ({ phone }) => {
  const won = played(onTheLastExit(), { type: "descend" });
  await phone.resume(won);
  await phone.open("?seed=friend");
  await expect(phone.dialog).toContainText("not be able to go deeper");
  await phone.press("Keep my run");
  await phone.press("Go deeper");
  expect(await phone.view()).toMatchObject({ seed: "1", ending: null });
});

test("a daily try that is replaced is in Past runs, and history 2 opens it", async ({
  phone,
  page,
}) => {
  await phone.open(`?seed=${todaysSeed()}`);
  await phone.press("Rest");
  await phone.open("?seed=other");
  await phone.press("Replace it");
  await phone.abandon();
  await phone.keys("Escape", "t");
  await phone.write("Command", "history 2");
  await expect(phone.dialog).toContainText(/Daily.*left it for another run/);
  await expect(phone.dialog).not.toContainText("gave up");
  await page.keyboard.press("Escape");
  await phone.write("Command", "history 3");
  await expect(page.getByRole("alert")).toContainText("No run has that number");
});

test("your own daily run is exported and imported, and is still the first try", async ({
  phone,
  page,
}) => {
  await phone.open(`?seed=${todaysSeed()}`);
  await phone.press("Rest");
  await phone.keys("Escape", "e");
  await expect(page.getByRole("textbox")).toHaveValue(/END/);
  const text = await page.getByRole("textbox").inputValue();
  await phone.keys("Escape", "Escape", "i");
  await page.getByRole("textbox").fill(text);
  await phone.press("Read the text");
  await phone.press("Replace it");
  await phone.abandon();
  expect(await stored(page, "history")).toMatchObject([{ runs: [{ daily: "first" }] }]);
  expect(await runsCounted(page)).toBe(1);
});

test("the daily run is the seed of the day on which it starts", async ({ phone, page }) => {
  await page.clock.setFixedTime("2027-03-01T23:59:50Z");
  await phone.open("?seed=late");
  await phone.keys("Escape", "d");
  await expect(phone.dialog).toContainText("daily-2027-03-01");
  await phone.press("Start");
  await page.clock.setFixedTime("2027-03-02T00:00:05Z");
  await phone.press("Replace it");
  expect((await phone.view()).seed).toBe("daily-2027-03-02");
  expect(await stored(page, "profile")).toMatchObject([{ daily: "first" }]);
});

test("a reload after an ending begins nothing, on a link or in text mode", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=moth");
  await phone.abandon();
  await phone.reload();
  await expect(page.locator(".title .seed")).toHaveText("moth");
  expect([await phone.save(), await runsCounted(page)]).toEqual([null, 1]);

  await phone.keys("Escape", "t");
  await expect(page.getByRole("log")).toContainText("begins with your first move");
  await page.reload();
  for (const line of ["look", "note between runs"]) await phone.write("Command", line);
  expect([await phone.save(), await runsCounted(page)]).toEqual([null, 1]);
  await phone.write("Command", "new candle");
  await phone.write("Command", "abandon!");
  await page.reload();
  await phone.write("Command", "rest");
  expect([(await phone.view()).turn, await runsCounted(page)]).toEqual([1, 3]);
  expect(await stored(page, "history")).toMatchObject([
    { runs: [{ seed: "moth" }, { seed: "candle" }] },
  ]);
});

test("neither a new profile nor a switch begins a run or spends a daily try", async ({
  phone,
  page,
}) => {
  await phone.open(`?seed=${todaysSeed()}`);
  await phone.abandon();
  await addProfile(phone, "Bea");
  await phone.reload();
  await phone.press("Menu");
  await phone.press("Daily run");
  await expect(phone.dialog).toContainText("so it counts");
  await phone.press("Close");
  await phone.press("Skip the tutorial");

  await phone.keys("Escape", "p");
  await phone.press("Play as Delver");
  await expect(phone.button("Begin")).toBeVisible();
  await phone.keys("Escape", "j", "2");
  await phone.write("A new note", "on the title");
  expect([(await stored(page, "run")).length, await runsCounted(page)]).toEqual([1, 2]);
});

test("a taken name is refused, however it is spelt", async ({ phone, page }) => {
  await phone.open("?seed=mine");
  await addProfile(phone, "Zoé");
  await phone.press("Skip the tutorial");
  for (const name of ["delver", "Zoe\u0301"]) {
    await addProfile(phone, name);
    await expect(page.getByRole("alert")).toContainText("Another profile has that name");
    await expect(phone.button("Play as Zoé")).toHaveAttribute("aria-pressed", "true");
    await phone.press("Close");
  }
});

test("a tab keeps its profile when another tab switches, even through a reload", async ({
  phone,
  page,
  context,
}) => {
  await phone.open("?seed=mine");
  await addProfile(phone, "Bea");
  await phone.press("Skip the tutorial");
  const other = new Phone(await context.newPage());
  await other.open();
  await other.keys("Escape", "p");
  await other.press("Play as Delver");
  await other.keys("Escape", "p");
  await other.press("Edit Bea");
  await other.write("Name", "Bee");

  await page.bringToFront();
  await phone.keys("Escape", "e");
  await phone.press("Whole profile");
  await expect(page.getByRole("textbox")).toHaveValue(/END/);
  const text = await page.getByRole("textbox").inputValue();
  await phone.keys("Escape", "Escape", "i");
  await page.getByRole("textbox").fill(text);
  await phone.press("Read the text");
  await expect(phone.dialog.locator("strong")).toHaveText("Bee");

  await phone.reload();
  await phone.keys("Escape", "p");
  await expect(phone.button("Play as Bee")).toContainText("Playing now");
});

test("a tab whose profile has been removed stops, and saves nothing where nobody would find it", async ({
  phone,
  page,
  context,
}) => {
  await phone.open("?seed=mine");
  await addProfile(phone, "Bea");
  await expect(phone.button("Begin")).toBeVisible();
  const other = new Phone(await context.newPage());
  await other.open();
  await other.press("Skip the tutorial");
  await other.keys("Escape", "p");
  await other.press("Play as Delver");
  await other.keys("Escape", "p");
  await other.press("Edit Bea");
  await other.press("Remove");
  await other.awaitSecondTap();
  await other.press("Remove");

  await page.bringToFront();
  await phone.press("Skip the tutorial");
  await expect(phone.dialog).toContainText("Another tab");
  expect([(await stored(page, "run")).length, (await stored(page, "profile")).length]).toEqual([
    1, 1,
  ]);
});

test("a note that full storage will not take between runs is not passed off as kept", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=full");
  await phone.abandon();
  await phone.open();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await phone.keys("Escape", "j", "2");
  await phone.write("A new note", "too much");
  await expect(phone.dialog.getByRole("alert")).toContainText("no room");
});
