import { expect } from "@playwright/test";
import type * as core from "../../../pkg/hollowpack.js";
import { audit } from "../helpers/audit.ts";
import { afterASiege, besieged, withGems } from "../helpers/edited-saves.ts";
import { type Phone, test } from "../helpers/phone.ts";
import { findSituation, tryOnCopy } from "../helpers/situations.ts";

/** A practice run from here starts with Artifacts. */
const WITH_ARTIFACTS = { depth: 10 };
const BREAK_FIRST: core.Action = { type: "break_artifact", index: 0 };

async function breakFirst(phone: Phone, view: core.Snapshot): Promise<void> {
  const [card] = view.artifacts;
  await phone.press(/^Artifacts:/);
  await expect(phone.dialog).toContainText(card?.last_gasp ?? "a last gasp");
  await phone.press(`Break ${card?.name}`);
  await phone.awaitSecondTap();
  await phone.press(`Break ${card?.name}`);
}

test("an Artifact is broken, and a house is grown, climbed into, built in and left", async ({
  phone,
  page,
}) => {
  const gems = 12;
  const { save, view } = findSituation((view, run) => {
    if (view.phase !== "playing" || view.artifacts.length === 0) return false;
    const { player, curses } = tryOnCopy(run, BREAK_FIRST).view;
    return !player.hunted && !player.airborne && curses.length === 0;
  }, WITH_ARTIFACTS);
  await phone.resume(withGems(save, gems));
  await breakFirst(phone, view);
  const outside = await phone.view();
  expect(outside.pack.gems).toBeGreaterThan(gems);

  await phone.press(/^Pack/);
  await page.getByRole("tab", { name: "House" }).tap();
  await phone.press(outside.pack.growth?.grow.label ?? "");
  await audit(phone, "the House page");
  await phone.press("Close");
  await phone.press("Climb in");
  await expect(phone.button("Explore")).toBeHidden();

  const [name = ""] = (await phone.view()).house?.gift ?? [];
  await phone.press(/^Empty plot/);
  await phone.press(new RegExp(`^Build .*${name}$`));
  await expect(phone.button(new RegExp(`^${name}, level`))).toBeVisible();

  const furnished = await phone.save();
  await phone.reload();
  await expect(phone.game).toHaveAttribute("data-indoors", "true");
  expect(await phone.save()).toBe(furnished);
  await phone.press("Climb out");
  await expect(phone.game).toHaveAttribute("data-indoors", "false");
  expect((await phone.view()).player).toMatchObject({ x: outside.player.x, y: outside.player.y });

  await phone.press("Menu");
  await phone.press("Abandon run");
  await phone.awaitSecondTap();
  await phone.press("Abandon run");
  await expect(phone.dialog.getByRole("img", { name })).toBeVisible();
});

test("a curse is announced, stays in view with what is left, and explains itself", async ({
  phone,
  page,
}) => {
  const {
    save,
    view,
    found: curse,
  } = findSituation(
    (view, run) =>
      view.turn === 0 && view.artifacts.length > 0 && tryOnCopy(run, BREAK_FIRST).view.curses[0],
    // Reloading never changes the outcome, and nor does walking, so each seed gets one look.
    { ...WITH_ARTIFACTS, policy: () => ({ type: "abandon" }) },
  );
  await phone.holdBanners();
  await phone.resume(save);
  await breakFirst(phone, view);
  await expect(page.locator(".banner")).toContainText(curse.name);

  const chip = phone.button(`Curse of ${curse.name}. ${curse.term}`);
  await expect(chip).toContainText(curse.lasts);
  await chip.tap();
  await expect(page.getByRole("alert")).toContainText(curse.text);
});

test("in a siege, a lent action is read at one tap and used at the next", async ({ phone }) => {
  await phone.resume(besieged());
  await expect(phone.game).toHaveAttribute("data-indoors", "true");
  const { lent } = await phone.view();
  const usable = lent.find(({ order }) => order.obstacle === null);
  if (!usable) throw new Error("Nothing is lent.");
  await phone.press(/^Actions/);
  await expect(phone.dialog).toContainText(usable.text);
  await audit(phone, "a siege");
  await phone.press(new RegExp(`^${usable.order.label}`));
  await expect(phone.dialog).toBeHidden();
  expect((await phone.view()).lent).toHaveLength(lent.length - 1);
});

test("a siege has no way out until it is over, and the house is not a home meanwhile", async ({
  phone,
}) => {
  await phone.resume(besieged());
  await expect(phone.button("Rest")).toBeVisible();
  await expect(phone.button("Climb out")).toBeHidden();

  await phone.switchTo(afterASiege());
  expect((await phone.view()).place).toMatchObject({ indoors: true, at_home: false });
  await expect(phone.button("Rest")).toBeVisible();
  await expect(phone.home).toBeHidden();
  await audit(phone, "after a siege");
  await phone.press("Climb out");
  await expect(phone.game).toHaveAttribute("data-indoors", "false");
});
