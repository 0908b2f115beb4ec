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
  await expect(phone.button("Journal").last()).toBeVisible();
  await expect(phone.button("Vows")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await phone.play({ type: "descend" }, await phone.view());
  await expect(phone.game).toHaveAttribute("data-phase", "won");
  await expect(async () => {
    await phone.press("Vows");
    await expect(page.getByRole("switch")).toHaveCount(8, { timeout: 500 });
  }).toPass();
  await audit(phone, "vows");
  await page.getByRole("switch", { name: /Weariness/ }).tap();
  await page.getByRole("switch", { name: /Dusk/ }).tap();
  await phone.press("Swear, and start a run");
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
  await expect(page.getByRole("switch")).toHaveText([/3 tiles less/, /heals only 60%/]);

  await page.keyboard.press("Escape");
  await phone.abandon();
  await expect(phone.button("New run, no vows")).toBeVisible();
  await phone.press("Vows");
  await expect(page.getByRole("switch", { checked: true })).toHaveCount(2);
});
