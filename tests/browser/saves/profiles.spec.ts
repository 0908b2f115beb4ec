import { expect } from "@playwright/test";
import { test } from "../helpers/phone.ts";

const MARKUP = "<img src=x>{red}<b>&lt;";

test("two profiles keep their own runs and notes, and removing one takes a second tap", async ({
  phone,
}) => {
  await phone.open("?seed=first");
  await phone.press("Rest");
  await phone.keys("j", "2");
  await phone.write("A new note", "mine alone");
  await phone.keys("Escape", "Escape", "p");
  const first = await phone.dialog.locator(".profile strong").innerText();
  await phone.write("A new profile's name", "Moth");
  await phone.press("Skip the tutorial");
  await expect(phone.game).toHaveAttribute("data-turn", "0");
  await phone.keys("j", "2");
  await phone.write("A new note", "the moth's");
  await phone.reload();
  await phone.keys("j", "2");
  await expect(phone.dialog.locator(".note span")).toHaveText(["the moth's"]);

  await phone.keys("Escape", "Escape", "p");
  await phone.press(`Play as ${first}`);
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  await phone.keys("j", "2");
  await expect(phone.dialog.locator(".note span")).toHaveText(["mine alone"]);

  await phone.keys("Escape", "Escape", "p");
  await phone.press("Edit Moth");
  await phone.press("Remove");
  await phone.awaitSecondTap();
  await phone.press("Remove");
  await expect(phone.dialog).not.toContainText("Moth");
});

test("markup in a seed, a name, a note and an alias stays text", async ({ phone, page }) => {
  const isText = async (selector: string): Promise<void> => {
    await expect(page.locator(selector).last()).toContainText(MARKUP);
    await expect(page.locator("img")).toHaveCount(0);
  };
  await phone.open(`?${new URLSearchParams({ seed: MARKUP })}`);
  await phone.keys("j", "2");
  await phone.write("A new note", MARKUP);
  await isText(".note");
  await phone.keys("Escape", "Escape");
  await isText(".seed");
  await phone.keys("p");
  await phone.press(/^Edit/);
  await phone.write("Name", MARKUP);
  await isText(".profile");
  await phone.keys("Escape", "Escape", "t");
  await phone.write("Command", `alias mark note ${MARKUP}`);
  await phone.write("Command", "alias");
  await isText(".exchange");
});

test("the daily run asks before replacing, counts once, and is shared with its link", async ({
  phone,
  page,
}) => {
  await phone.disableSharing();
  await phone.open("?seed=mine");
  await phone.keys("Escape", "d");
  await expect(phone.dialog).toContainText("so it counts");
  await phone.press("Start");
  expect((await phone.view()).seed).toBe("mine");
  await phone.press("Replace it");
  const { seed } = await phone.view();
  await phone.abandon();
  await phone.press("Share");
  const shared = await page.getByRole("textbox").inputValue();
  expect(new URL(shared.split("\n").at(-1) ?? "").searchParams.get("seed")).toBe(seed);

  await phone.keys("Escape", "d");
  await expect(phone.dialog).toContainText("does not count");
  await phone.keys("Escape", "Escape", "r");
  await phone.press(/Daily .*gave up/);
  await expect(phone.dialog.locator("canvas")).toBeVisible();
  await phone.press("Share");
  await expect(page.getByRole("textbox")).toHaveValue(shared);
});
