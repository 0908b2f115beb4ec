import { expect } from "@playwright/test";
import { audit } from "../helpers/audit.ts";
import { test } from "../helpers/phone.ts";

test("Gentle is chosen as a run starts, and goes with its result and its link", async ({
  phone,
  page,
}) => {
  const gentle = page.getByRole("switch", { name: /^Gentle/ });
  await phone.disableSharing();
  await phone.open();
  await expect(gentle, "a first visit is not asked").toBeHidden();
  await phone.press("Menu");
  await gentle.tap();
  await phone.dialog.getByRole("button", { name: "Skip the tutorial" }).tap();
  await expect(page.locator(".place")).toContainText("Gentle");
  const { seed } = await phone.view();

  await phone.abandon();
  await phone.press("Share");
  const shared = await page.getByRole("textbox").inputValue();
  expect(shared).toContain("Gentle");
  await phone.press("New run");
  await expect(gentle).toBeChecked();
  await gentle.tap();
  await phone.keys("Escape", "Escape", "r");
  await expect(phone.button(/Gentle.*gave up/)).toBeVisible();

  await phone.reload();
  await phone.press(/^Delver/);
  await expect(gentle).not.toBeChecked();
  await gentle.tap();
  await phone.press("Close");
  await expect(phone.button(/^Delver.*Gentle/)).toBeVisible();
  await audit(phone, "the title");
  await phone.press("Begin");
  expect(await phone.view()).toMatchObject({ gentle: true, turn: 0 });

  await phone.open(`?seed=${seed}`);
  await phone.press("Replace it");
  expect(await phone.view(), "a link sets its own").toMatchObject({ seed, gentle: false });
  await phone.open(new URL(shared.split("\n").at(-1) ?? "").search);
  await phone.press("Replace it");
  expect(await phone.view()).toMatchObject({ seed, gentle: true });
});

test("an address can turn Gentle on, and text mode can start either kind", async ({
  phone,
  page,
}) => {
  await page.goto("./?gentle=1&mode=text");
  await phone.write("Command", "skip");
  expect((await phone.view()).gentle).toBe(true);
  for (const [line, gentle] of [
    ["new", false],
    ["gentle", true],
  ] as const) {
    await phone.write("Command", "abandon!");
    await phone.write("Command", line);
    expect((await phone.view()).gentle).toBe(gentle);
  }
});
