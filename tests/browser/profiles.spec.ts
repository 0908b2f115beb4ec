import { expect } from "@playwright/test";
import { type Phone, test } from "./phone.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const MARKUP = "<img src=x>{red}<b>&lt;";

/** By keys, which a new panel does not make wait. */
async function keys(phone: Phone, ...names: string[]): Promise<void> {
  for (const name of names) await phone.page.keyboard.press(name);
}

test("two profiles keep their own runs and notes, and removing one takes a second tap", async ({
  phone,
}) => {
  await phone.open("?seed=first");
  await phone.press("Rest");
  await keys(phone, "j", "2");
  await phone.write("A new note", "mine alone");
  await keys(phone, "Escape", "Escape", "p");
  const first = await phone.dialog.locator(".profile strong").innerText();
  await phone.write("A new profile's name", "Moth");
  await phone.press("Skip the tutorial");
  await expect(phone.game).toHaveAttribute("data-turn", "0");
  await keys(phone, "j", "2");
  await phone.write("A new note", "the moth's");
  await phone.reload();
  await keys(phone, "j", "2");
  await expect(phone.dialog.locator(".note span")).toHaveText(["the moth's"]);

  await keys(phone, "Escape", "Escape", "p");
  await phone.press(`Play as ${first}`);
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  await keys(phone, "j", "2");
  await expect(phone.dialog.locator(".note span")).toHaveText(["mine alone"]);

  await keys(phone, "Escape", "Escape", "p");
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
  await keys(phone, "j", "2");
  await phone.write("A new note", MARKUP);
  await isText(".note");
  await keys(phone, "Escape", "Escape");
  await isText(".seed");
  await keys(phone, "p");
  await phone.press(/^Edit/);
  await phone.write("Name", MARKUP);
  await isText(".profile");
  await keys(phone, "Escape", "Escape", "t");
  await phone.write("Command", `alias mark note ${MARKUP}`);
  await phone.write("Command", "alias");
  await isText(".exchange");
});

test("the daily run asks before replacing, counts once, and is shared with its link", async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["share", "clipboard"]) {
      Object.defineProperty(navigator, name, { value: undefined });
    }
  });
  await phone.open("?seed=mine");
  await keys(phone, "Escape", "d");
  await expect(phone.dialog).toContainText("so it counts");
  await phone.press("Start");
  expect((await phone.view()).seed).toBe("mine");
  await phone.press("Replace it");
  const { seed } = await phone.view();
  await phone.abandon();
  await phone.press("Share");
  const shared = await page.getByRole("textbox").inputValue();
  expect(new URL(shared.split("\n").at(-1) ?? "").searchParams.get("seed")).toBe(seed);

  await keys(phone, "Escape", "d");
  await expect(phone.dialog).toContainText("does not count");
  await keys(phone, "Escape", "Escape", "r");
  await phone.press(/Daily .*gave up/);
  await expect(phone.dialog.locator("canvas")).toBeVisible();
  await phone.press("Share");
  await expect(page.getByRole("textbox")).toHaveValue(shared);
});
