import { expect } from "@playwright/test";
import type { Action, Run, Snapshot } from "../../../pkg/hollowpack.js";
import { read } from "../../../pkg/hollowpack.js";
import { test } from "../helpers/phone.ts";
import {
  findSituation,
  headForExit,
  inTheOpen,
  offers,
  tryOnCopy,
  withRun,
} from "../helpers/situations.ts";

const sleep: Action = { type: "sleep" };

/** A policy that uses high power, away from creatures, until stamina is low. */
function tire(run: Run, view: Snapshot): Action {
  const { power, hunted, stamina } = view.player;
  const level = power.stops.at(-1)?.level ?? power.level;
  if (!hunted && power.level !== level && stamina > 4) return { type: "power", level };
  if (power.burn > 0 && stamina <= 4) return { type: "power", level: 100 };
  const step = view.actions.filter(({ action }) => action.type === "move").at(-(view.turn % 2));
  return hunted || !step ? headForExit(run, view) : step.action;
}

function scoutSleeper(): ReturnType<typeof findSituation> {
  return findSituation(
    (view, run) =>
      offers(view, "sleep") &&
      view.creatures.length === 0 &&
      view.player.power.burn === 0 &&
      tryOnCopy(run, sleep).view.player.asleep,
    { policy: tire },
  );
}

test("power costs no turn at ease, and its button shows the burn", async ({ phone }) => {
  const { save, view } = findSituation(inTheOpen);
  const blazing = view.player.power.stops.at(-1);
  await phone.resume(save);
  await phone.press(/^Power/);
  await phone.press(new RegExp(`^${blazing?.name}`));
  const { turn, player } = await phone.view();
  expect([turn, player.power.level]).toEqual([view.turn, blazing?.level]);
  await expect(phone.button(/^Power/)).toContainText(`−${player.power.burn}`);
});

test("while hunted, the far stop of power is one turn away", async ({ phone }) => {
  const hush = (run: Run, view: Snapshot): Action => {
    const { level, stops } = view.player.power;
    const least = stops[0]?.level ?? level;
    return view.player.hunted && level !== least
      ? { type: "power", level: least }
      : headForExit(run, view);
  };
  const { save, view } = findSituation(
    ({ player }) =>
      player.hunted && player.power.stop === 0 && player.stamina > 5 && player.incoming === 0,
    { policy: hush },
  );
  const blazing = view.player.power.stops.at(-1);
  await phone.resume(save);
  await phone.press(/^Power/);
  await expect(phone.dialog).toContainText("takes a turn");
  await phone.press(new RegExp(`^${blazing?.name}`));
  const { turn, player } = await phone.view();
  expect([turn, player.power.level]).toEqual([view.turn + 1, blazing?.level]);
});

test("sleep goes on until stamina is full", async ({ phone }) => {
  await phone.resume(scoutSleeper().save);
  await phone.press("Sleep");
  const { player } = await phone.view();
  expect(player).toMatchObject({ asleep: false, stamina: player.max_stamina });
  await expect(phone.button("Sleep")).toBeHidden();
});

test("sleep darkens the screen, and a tap wakes", async ({ phone, page }) => {
  const { save } = scoutSleeper();
  await page.clock.install();
  await phone.resume(save);
  // With the page's clock stopped, the tap is sure to come after the first turn of sleep.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press("z");
  await expect(page.getByText("Tap to wake.")).toBeVisible();
  await page.touchscreen.tap(195, 380);
  await page.clock.resume();
  await expect(page.getByText("Tap to wake.")).toBeHidden();
  const { player } = await phone.view();
  expect(player.asleep).toBe(false);
  expect(player.stamina).toBeLessThan(player.max_stamina);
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
