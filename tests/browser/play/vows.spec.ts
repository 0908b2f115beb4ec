import { expect } from "@playwright/test";
import { audit } from "../helpers/audit.ts";
import { onTheLastExit } from "../helpers/edited-saves.ts";
import { test } from "../helpers/phone.ts";

test("a win opens the vows, and a shared result names and links those sworn", async ({
  phone,
  page,
}) => {
  await phone.disableSharing();
  await phone.resume(onTheLastExit());
  await phone.press("Menu");
  await phone.press("New run");
  await expect(phone.button(/^Begin as/)).toBeVisible();
  await expect(phone.button(/^Vows/)).toHaveCount(0);
  await page.keyboard.press("Escape");

  await phone.play({ type: "descend" }, await phone.view());
  await expect(phone.game).toHaveAttribute("data-phase", "won");
  await phone.press("New run");
  await phone.press(/^Vows/);
  await expect(page.getByRole("switch", { name: /^Vow/ })).toHaveCount(8);
  await audit(phone, "vows");
  await page.getByRole("switch", { name: /Weariness/ }).tap();
  await page.getByRole("switch", { name: /Dusk/ }).tap();
  await phone.press(/^Begin as/);
  expect((await phone.view()).player.max_stamina).toBe(5);

  await phone.abandon();
  await expect(phone.dialog).toContainText("Sworn: Vow of Weariness, Vow of Dusk");
  await expect(async () => {
    await phone.press("Share");
    await expect(page.getByRole("textbox")).toBeVisible({ timeout: 500 });
  }).toPass();
  const shared = await page.getByRole("textbox").inputValue();
  expect(shared).toContain("Sworn: Vow of Weariness and Vow of Dusk.");
  await phone.open(new URL(shared.split("\n").at(-1) ?? "").search);
  expect((await phone.view()).player.max_stamina).toBe(5);
});

test("a newcomer who follows a sworn link can read its vows", async ({ phone, page }) => {
  await phone.open("?seed=7&vows=dusk+lean");
  await page.getByRole("button", { name: "Sworn: Vow of Dusk, Vow of the Lean" }).tap();
  await expect(phone.dialog.getByRole("listitem")).toHaveText([/3 tiles less/, /heal only 60%/]);

  await page.keyboard.press("Escape");
  await phone.abandon();
  await phone.startNewRun();
  await expect(phone.button(/^Sworn/), "a link's vows end with its run").toBeHidden();
});
