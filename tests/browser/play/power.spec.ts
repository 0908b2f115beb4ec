import { expect } from "@playwright/test";
import { read } from "../../../pkg/hollowpack.js";
import { arena, restedUntil, viewOf, WAIT } from "../helpers/arenas.ts";
import { edited, played } from "../helpers/edited-saves.ts";
import { test } from "../helpers/phone.ts";
import { findSituation, withRun } from "../helpers/situations.ts";

test("one switch hushes for no turn at ease, and blazes for one in a fight", async ({ phone }) => {
  const state = async (): Promise<number[]> => {
    const { turn, player } = await phone.view();
    return [turn, player.power.level];
  };
  await phone.resume(arena());
  await phone.press("Hush");
  expect(await state()).toEqual([0, 50]);
  await expect(phone.button("Hush")).toHaveAttribute("aria-pressed", "true");
  await phone.press("Hush");
  expect(await state()).toEqual([0, 100]);

  const hunted = restedUntil(arena(["monster:cave_rat", 0, 4]), ({ player }) => player.hunted);
  const { turn } = viewOf(hunted);
  await phone.switchTo(hunted);
  await phone.press("Blaze");
  expect(await state()).toEqual([turn + 1, 200]);
  const { burn } = (await phone.view()).player.power;
  await expect(phone.button("Blaze").locator(".cost")).toHaveText(`${burn}`);
  await phone.press("Blaze");
  expect(await state()).toEqual([turn + 1, 100]);
});

test("the glow and the weather keep off the screen until they could change a plan", async ({
  phone,
  page,
}) => {
  const dripping = (save: string, phases_slept: number): string =>
    edited(save, (state) => {
      Object.assign(state, { glow: { phases_slept } });
      Object.assign(state.section, { weather: "dripping" });
    });
  await phone.resume(played(dripping(arena(), 3), WAIT));
  await expect(page.locator(".chip, .corner-button")).toHaveCount(0);

  // In the dark the player sees six tiles, and a hushed one is not noticed from there.
  const hushed = played(arena(["monster:drip_bat", 0, 6]), { type: "power", level: 50 });
  await phone.switchTo(dripping(hushed, 3));
  await expect(page.locator(".chip")).toHaveText("Harder to notice");
  await phone.press("Sleep");
  await expect(page.getByRole("alert")).toContainText("when the drip bat sleeps");
  await phone.press("Sleep");
  expect((await phone.view()).creatures).toMatchObject([{ mind: "asleep" }]);
  await expect(phone.button("Sleep")).toBeHidden();
});

test("a tap on the gauges opens the character sheet, which says what opens each locked move", async ({
  phone,
  page,
}) => {
  const { save, view } = findSituation((view) => view.things.some(({ kind }) => kind === "corpse"));
  const sheet = withRun(save, (run) => read(run, { type: "character" }));
  if (sheet.type !== "character") throw new Error("The sheet was answered with something else.");
  await phone.resume(save);
  await page.touchscreen.tap(100, 20);

  await expect(phone.dialog).toContainText(`Health${view.player.health}/${view.player.max_health}`);
  await expect(phone.dialog).toContainText(`Kills${sheet.run_kills}`);
  expect(sheet.moves.some(({ locked }) => locked)).toBe(true);
  for (const { text, stamina, locked } of sheet.moves) {
    const entry = phone.dialog.getByRole("listitem").filter({ hasText: text });
    await expect(entry).toContainText(locked ?? `${stamina} stamina`);
  }
  await page.keyboard.press("c");
  await expect(phone.dialog).toBeHidden();
});
