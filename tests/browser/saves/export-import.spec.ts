import { readFileSync } from "node:fs";
import { crc32, gunzipSync, gzipSync } from "node:zlib";
import { devices, expect, type Page } from "@playwright/test";
import { save_run } from "../../../pkg/hollowpack.js";
import { audit } from "../helpers/audit.ts";
import { played } from "../helpers/edited-saves.ts";
import { layoutFaults } from "../helpers/layout-faults.ts";
import { type Phone, test } from "../helpers/phone.ts";
import { withRun } from "../helpers/situations.ts";

test.use({
  permissions: ["clipboard-read", "clipboard-write"],
});

const stored = (name: string): string =>
  readFileSync(new URL(`../../saves/${name}.txt`, import.meta.url), "utf8");

/** Encodes an export as docs/saves.md describes, without the page's code. */
function encoded(data: object, version = 1): string {
  const letters = gzipSync(JSON.stringify(data)).toString("base64");
  return `--HOLLOWPACK ${version} BEGIN--\n${letters}\n--HOLLOWPACK END--`;
}

/**
 * Does what a mail reply does to text: wraps it at `width`, quotes it, and adds lines around it.
 */
function mailed(text: string, width: number): string {
  const lines = text.match(new RegExp(`.{1,${width}}`, "g")) ?? [];
  const quoted = lines.map((line) => `> ${line}`);
  return ["Here it is, naïvely.", "", "On Friday, Ada wrote:", ...quoted, "-- ", "Bo"].join("\r\n");
}

function everythingStored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

async function openImport({ page, dialog }: Phone): Promise<void> {
  if (await dialog.isVisible()) await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.keyboard.press("i");
}

function pick(page: Page, buffer: Buffer): Promise<void> {
  const file = { name: "mail.txt", mimeType: "text/plain", buffer };
  return page.locator('input[type="file"]').setInputFiles(file);
}

test("a newcomer imports a run from the title's menu, and it is saved", async ({ phone, page }) => {
  const run = stored("run-1-early");
  await phone.open();
  await phone.press("Menu");
  await phone.press("Import");
  await pick(page, Buffer.from(encoded({ run })));
  await expect(phone.dialog).not.toContainText("gone for good");
  await phone.dialog.getByRole("button", { name: "Import", exact: true }).tap();
  await phone.reload();
  const { seed, turn } = withRun(run, (_, view) => view);
  expect(await phone.view()).toMatchObject({ seed, turn });
  await expect(phone.button("Skip the tutorial")).toBeHidden();
});

test("a run that is copied and mailed twice over comes back by pasting, after asking", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=letter");
  const save = await phone.save();
  await phone.press("Menu");
  await phone.press("Export");
  await phone.press("Copy as text");
  await expect(phone.dialog).toContainText("Copied");
  await audit(phone, "export");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  await phone.press("Close");
  await phone.press("Rest");

  await phone.press("Menu");
  await phone.press("Import");
  await audit(phone, "import");
  await page.getByRole("textbox").fill(mailed(mailed(text, 50), 17));
  await phone.press("Read the text");
  await expect(phone.dialog).toContainText("turn 0, on the seed letter");
  expect((await phone.view()).turn).toBe(1);
  await phone.press("Replace it");
  expect(await phone.save()).toBe(save);
});

test("after the browser erases everything, a profile's file brings it all back", async ({
  phone,
  page,
}) => {
  await phone.openRun();
  await page.evaluate((values) => void Object.assign(localStorage, values), {
    "hollowpack:run": stored("run-1-late"),
    "hollowpack:profile": stored("profile-1-late"),
    "hollowpack:history": stored("history-2-late"),
  });
  await page.evaluate(() => localStorage.removeItem("hollowpack:previous"));
  await phone.reload();
  const { seed, turn } = await phone.view();
  await page.keyboard.press("Escape");
  await page.keyboard.press("e");
  await phone.press("Whole profile");
  const [file] = await Promise.all([page.waitForEvent("download"), phone.press("Save a file")]);

  await page.evaluate(() => localStorage.clear());
  await phone.openRun();
  await phone.press("Rest");
  await phone.press("Menu");
  await expect(phone.dialog).toContainText("home screen");
  await phone.press("Import");
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    phone.press("Choose a file"),
  ]);
  await picker.setFiles(await file.path());
  const before = await everythingStored(page);
  await phone.press("Replace Delver");
  await phone.awaitSecondTap();
  expect(await layoutFaults(page)).toEqual([]);
  expect(await everythingStored(page)).toEqual(before);
  await phone.press("Replace Delver");

  await phone.reload();
  await expect(phone.game).toHaveAttribute("data-turn", `${turn}`);
  await page.keyboard.press("Escape");
  await expect(page.locator(".seed")).toHaveText(seed);
  await page.keyboard.press("p");
  await expect(page.locator(".profile strong")).toHaveText(["Delver"]);
  const after = await everythingStored(page);
  expect(after["hollowpack:1:history"]).toBe(stored("history-2-late"));
  expect(after["hollowpack:1:profile"]).toContain("“quotes” and 🦇");
});

test("a profile whose name is taken can be added beside the other", async ({ phone, page }) => {
  await phone.open("?seed=mine");
  await phone.press("Rest");
  const mine = await phone.save();
  await openImport(phone);
  const [profile, history] = [stored("profile-1-late"), stored("history-2-late")];
  await pick(page, Buffer.from(encoded({ name: "delver", profile, history })));
  await phone.press("Add as delver 2");
  await expect(page.getByRole("alert")).toContainText("playing as delver 2");
  expect(await phone.save()).toBe(mine);
});

test("exports and bare saves are read however they were saved, and nothing else is", async ({
  phone,
  page,
}) => {
  await phone.openRun();
  const before = await everythingStored(page);
  const run = stored("run-1-early");
  const [text, example] = [encoded({ run }), stored("export-1-run")];
  const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
  const asked = "Import this run?";
  const outcomes: [Buffer | string, string][] = [
    [example, asked],
    [stored("export-1-profile"), "Import this profile?"],
    [utf16(mailed(example, 60)).swap16(), asked],
    [Buffer.from(mailed(example, 60).replaceAll(" ", "\u00a0"), "latin1"), asked],
    [text.replace(/=*\n/g, "=20\n").replace(/.{70}/g, "$&=\r\n"), asked],
    [utf16(`\ufeff${run}\r\n`), asked],
    [`Here it is:\n${run}\nBo`, asked],
    // Only an export is encoded to survive a mail program.
    [mailed(run, 76), "damaged"],
    [run.replace(/(.{60}\S*) /g, "$1\n"), "damaged"],
    [run.replaceAll(" ", "\u00a0"), "damaged"],
    ["Dear Bo,", "no Hollowpack export"],
    [text.slice(0, 900), "missing"],
    [text.replace(/(?<=\n.{100})./, (letter) => (letter === "A" ? "B" : "A")), "changed"],
    [text.slice(900), "missing"],
    [encoded({ run: "x".repeat(11_000_000) }), "changed"],
    [encoded({ run }, 2), "newer"],
    [run.slice(0, -50), "damaged"],
    [encoded({ run: run.replace(" 1 ", " 99 ") }), "newer"],
    [encoded({ name: "Bo", profile: stored("profile-1-early"), history: "" }), "damaged"],
    [encoded({ run: played(run, { type: "abandon" }) }), "over"],
  ];
  for (const [contents, outcome] of outcomes) {
    await openImport(phone);
    await pick(page, Buffer.from(contents));
    await expect(phone.dialog).toContainText(outcome);
  }
  expect(await everythingStored(page)).toEqual(before);
});

test("on a new device your own profile keeps its name, and begins no run", async ({
  phone,
  page,
}) => {
  await phone.open();
  await phone.press("Menu");
  await phone.press("Import");
  const [profile, history] = [stored("profile-1-late"), stored("history-2-late")];
  await pick(page, Buffer.from(encoded({ name: "Delver", profile, history })));
  await phone.press("Add as Delver");
  await expect(phone.button("Begin")).toBeVisible();
  await phone.keys("Escape", "p");
  await expect(page.locator(".profile strong")).toHaveText(["Delver"]);
  expect(Object.keys(await everythingStored(page)).filter((key) => key.endsWith(":run"))).toEqual(
    [],
  );
});

test("with eight profiles, one can still be replaced", async ({ phone, page }) => {
  await phone.open("?seed=mine");
  await phone.press("Rest");
  const names = ["Delver", ..."ABCDEFG"].map((name, number) => [number, name]);
  const json = JSON.stringify({ names, current: 0, made: 7 });
  const roster = `hollowpack-roster 1 ${crc32(json).toString(16)} ${json}`;
  await page.evaluate((text) => localStorage.setItem("hollowpack:roster", text), roster);
  await openImport(phone);
  await pick(page, Buffer.from(stored("export-1-profile")));
  await expect(phone.dialog).toContainText("no room");

  await openImport(phone);
  const [profile, history] = [stored("profile-1-late"), stored("history-2-late")];
  await pick(page, Buffer.from(encoded({ name: "Delver", profile, history })));
  await phone.press("Replace Delver");
  await phone.awaitSecondTap();
  await phone.press("Replace Delver");
  await expect(page.getByRole("alert")).toContainText("playing as Delver.");
  await phone.keys("Escape", "p");
  await expect(page.locator(".profile")).toHaveCount(8);
});

test("an export is whole where CompressionStream is not, and its text is always there", async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    const cutShort = class extends TransformStream {
      constructor() {
        super({ transform: (chunk, out) => out.enqueue(chunk.slice(0, 100)) });
      }
    };
    Object.assign(window, { CompressionStream: cutShort });
  });
  await phone.resume(stored("run-1-late"));
  await phone.keys("Escape", "e");
  const box = page.getByRole("textbox");
  await expect(box).toHaveValue(/END--/);
  const letters = (await box.inputValue()).replace(/--.*--/g, "");
  const { run } = JSON.parse(gunzipSync(Buffer.from(letters, "base64")).toString());
  expect(run).toBe(withRun(stored("run-1-late"), save_run));
});

test("an export that does not read back is not offered", async ({ phone, page }) => {
  await page.addInitScript(
    () => void Object.assign(window, { DecompressionStream: TransformStream }),
  );
  await phone.open("?seed=spoilt");
  await phone.keys("Escape", "e");
  await expect(page.getByRole("alert")).toContainText("could not make a sound export");
  await expect(phone.button("Save a file")).toBeDisabled();
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent });

  test("the player is led to carry the save into the home screen's own storage", async ({
    phone,
    page,
  }) => {
    await phone.open("?seed=carried");
    await phone.press("Rest");
    await phone.press("Menu");
    await phone.press("Add to the home screen");
    await expect(phone.dialog).toContainText("starts empty");
    await phone.press("Copy my profile");
    await audit(phone, "the way to the home screen");
    const text = await page.evaluate(() => navigator.clipboard.readText());

    await page.evaluate(() => localStorage.clear());
    await page.addInitScript(() => void Object.assign(navigator, { standalone: true }));
    await page.setViewportSize({ width: 320, height: 568 });
    await phone.open();
    expect(await layoutFaults(page)).toEqual([]);
    await phone.press("Bring my game over");
    await page.getByRole("textbox").fill(text);
    await phone.press("Read the text");
    await phone.press("Add as Delver");
    await expect(phone.game).toHaveAttribute("data-turn", "1");
    await phone.press("Menu");
    await expect(page.locator(".seed")).toHaveText("carried");
    await expect(phone.dialog).not.toContainText("home screen");
  });
});
