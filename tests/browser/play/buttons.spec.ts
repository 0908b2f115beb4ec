// How buttons arrive. The `phone` fixture checks the size of the bar at every tap of every test.

import { expect, type Page } from "@playwright/test";
import { aboutToBeHit, holding, knowing } from "../helpers/arenas.ts";
import { audit } from "../helpers/audit.ts";
import { test } from "../helpers/phone.ts";

/** Names every button that can be pressed, whether or not it looks like one. */
function buttons(page: Page): Promise<(string | null)[]> {
  return page
    .locator("button:visible:not([inert] *)")
    .evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
}

test("a first visit has three buttons, and the others arrive in their cells to stay", async ({
  phone,
  page,
}) => {
  await phone.open();
  expect(await buttons(page)).toEqual(["Begin", "Skip the tutorial", "Menu"]);
  await phone.press("Begin");
  expect(await buttons(page)).toEqual(["Menu", "Skip the tutorial", "Explore"]);
  const explore = await phone.button("Explore").boundingBox();
  await phone.open("?seed=moth&depth=10");
  expect(await phone.page.locator(".bar button, .corner-button").allInnerTexts()).toEqual([
    "Rest",
    "Explore",
  ]);
  await phone.keys("i");
  await expect(phone.dialog, "a key works before its button").toContainText("Magic Backpack");
  await phone.keys("Escape");

  await phone.press("Rest");
  await phone.reload();
  await expect(phone.button(/^Pack/)).toBeVisible();
  expect(await phone.button("Explore").boundingBox()).toEqual(explore);
});

test("the fullest fight has ten buttons and one in the corner, on either hand", async ({
  phone,
  page,
}) => {
  const moves = ["parry", "lunge", "sweep", "vault", "pommel", "reverse", "smash"];
  const charged = ["thunder_jar", "lullaby_box", "blink_bead"];
  await page.setViewportSize({ width: 320, height: 568 });
  await phone.resume(holding(knowing(aboutToBeHit(), ...moves), ...charged));
  expect(phone.most).toEqual({ inTheBar: 10, rows: 2, floating: 1 });
  await audit(phone, "a fight");
  const lefts = (): Promise<number[]> =>
    page
      .locator(".bar button, .corner-button")
      .evaluateAll((all) => all.map((one) => Math.round(one.getBoundingClientRect().left)));
  const [corner = 0, ...bar] = await lefts();

  await phone.press("Use or break an Artifact");
  await expect(phone.dialog.getByRole("button", { name: /^Break/ })).toHaveCount(3);
  const usable = (await phone.view()).artifacts.filter(({ charge }) => !charge?.invoke?.obstacle);
  expect(usable.length).toBeGreaterThan(1);
  await expect(phone.dialog.locator(".actions button")).toHaveCount(3 + usable.length);
  await phone.keys("Escape", "Escape", "s");
  await page.getByRole("switch", { name: "Left-handed bar" }).tap();
  await phone.reload();
  const [mirroredCorner = 0, ...mirrored] = await lefts();
  expect(mirrored).toEqual([bar.slice(0, 5), bar.slice(5)].flatMap((row) => row.toReversed()));
  expect([corner > 160, mirroredCorner < 160]).toEqual([true, true]);
});
