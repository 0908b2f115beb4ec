// A tap lands on what the player meant, and on nothing that came under the finger since.

import { expect } from "@playwright/test";
import { arena, atTheChoice, viewOf, withBody } from "../helpers/arenas.ts";
import { played, withGems } from "../helpers/edited-saves.ts";
import { type Phone, test } from "../helpers/phone.ts";
import { distance, findSituation, headForExit, withRun } from "../helpers/situations.ts";

/** Taps a button twice, and expects just what one tap does. */
async function expectOneTap(phone: Phone, name: string | RegExp, after: string): Promise<void> {
  await phone.doubleTap(phone.button(name).last());
  await phone.settle();
  await expect(phone.dialog).toBeHidden();
  await expect(phone.page.locator(".prompt")).toBeHidden();
  expect(await phone.save()).toBe(after);
}

test("a double tap on Build does not climb out", async ({ phone }) => {
  const rich = withGems(findSituation(() => true).save, 30);
  await phone.resume(played(rich, { type: "grow_pack" }, { type: "climb_in" }));
  const built = async (): Promise<number> =>
    (await phone.view()).house?.plots.filter(({ structure }) => structure).length ?? 0;
  const before = await built();
  await phone.press(/^Empty plot/);
  await phone.doubleTap(phone.dialog.getByRole("button", { name: /^Build / }).first());
  await phone.settle();
  expect([(await phone.view()).place.indoors, await built()]).toEqual([true, before + 1]);
  await expect(phone.dialog).toBeHidden();
});

test("a double tap on supper does not leave home", async ({ phone }) => {
  const save = atTheChoice(withBody(arena(), { health: 10 }));
  await phone.resume(save);
  await phone.keys("e");
  await expectOneTap(phone, /^Have supper/, played(save, { type: "pick", index: null }));
});

test("a double tap on Land it spends no other turn", async ({ phone }) => {
  const { save, found } = findSituation((view) => !view.player.hunted && view.hooked, {
    depth: 4,
    policy: (run, view) => {
      const pool = view.things.find(({ kind, done }) => kind === "pool" && !done);
      return pool && !view.player.hunted
        ? { type: "travel", x: pool.x, y: pool.y }
        : headForExit(run, view);
    },
  });
  await phone.resume(save);
  await expectOneTap(phone, found.land.label, played(save, found.land.action));
});

test("a double tap on Make does not walk", async ({ phone }) => {
  const save = withGems(findSituation(() => true).save, 0);
  await phone.resume(save);
  await phone.press(/^Craft/);
  await phone.doubleTap(phone.button(/^Make .* at once$/).first());
  await phone.settle();
  const [before, after] = [withRun(save, (_, view) => view), await phone.view()];
  expect(after.pack.items).not.toEqual(before.pack.items);
  expect([after.turn - before.turn, distance(after.player, before.player)]).toEqual([0, 0]);
});

test("a double tap on Begin, or outside a panel, does not walk", async ({ phone, page }) => {
  await phone.open();
  await phone.doubleTap(phone.button("Begin"));
  await phone.press("Skip the tutorial");
  const save = (await phone.save()) ?? "";
  await phone.keys("i");
  await expectOneTap(phone, "Close", save);
  await phone.keys("v");
  await phone.doubleTap(page.locator(".scrim"));
  expect(await phone.save()).toBe(save);
});

test("a second tap that lands before the page is painted does not walk", async ({
  phone,
  page,
}) => {
  await page.clock.install();
  await phone.open("?seed=hasty");
  const save = await phone.save();
  await phone.press("Menu");
  const close = phone.button("Close").last();
  await close.tap({ trial: true });
  const { x, y, width, height } = (await close.boundingBox()) as DOMRect;
  // With the page's clock stopped, no frame comes between the taps.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(phone.dialog).toBeHidden();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.resume();
  await phone.settle();
  await expect(phone.dialog).toBeHidden();
  await expect(page.locator(".prompt")).toBeHidden();
  expect(await phone.save()).toBe(save);
});

test("a button that stays can be tapped as fast as you like", async ({ phone }) => {
  await phone.open("?seed=drum");
  await phone.doubleTap(phone.button("Rest"));
  await expect(phone.game).toHaveAttribute("data-turn", "2");
});

test("steps in a rhythm never answer a trap's warning", async ({ phone, page }) => {
  const save = arena(["trap:jaw_trap", 1, 0]);
  const [view, arrow] = [viewOf(save), "ArrowRight"];
  await page.clock.install();
  await phone.resume(save);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (const pause of [160, 160, 160, 160, 350, 350, 600]) {
    await page.keyboard.press(arrow);
    await page.clock.runFor(pause);
  }
  expect(await phone.save()).toBe(save);
  await page.keyboard.press(arrow);
  await page.clock.resume();
  expect((await phone.view()).turn).toBe(view.turn + 1);
});

test("a tap on the part of a guardian that overhangs its tile is a tap on the guardian", async ({
  phone,
  page,
}) => {
  const save = arena(["monster:brood_mother", 0, -1]);
  const mother = withRun(save, (_, { creatures }) => creatures.find(({ guardian }) => guardian));
  if (!mother) throw new Error("The guardian is out of sight.");
  await phone.resume(save);
  const [{ x, y }, { tile }] = [await phone.pointOf(mother), await phone.camera()];
  await page.touchscreen.tap(x, y - 0.7 * tile);
  await phone.settle();
  expect(await phone.save()).toBe(played(save, { type: "travel", x: mother.x, y: mother.y }));
});
