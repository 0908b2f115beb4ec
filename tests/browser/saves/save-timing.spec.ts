// An ordinary turn is saved just after it is painted. These tests stop the page's clock, so that
// the paint never comes, and check that whatever needs the save still gets it.

import { expect, type Page } from "@playwright/test";
import { aboutToBeHit, withBody } from "../helpers/arenas.ts";
import { onTheWays } from "../helpers/edited-saves.ts";
import { setHidden } from "../helpers/frames.ts";
import { type Phone, SAVE_KEY, test } from "../helpers/phone.ts";
import { findSituation, preview, withRun } from "../helpers/situations.ts";

const wait = { type: "wait" } as const;

/** Unlike `phone.save`, this does not wait for the paint. */
function storedNow(page: Page): Promise<string | null> {
  return page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
}

async function storedTurn(page: Page): Promise<number> {
  return withRun((await storedNow(page)) ?? "", (_, { turn }) => turn);
}

async function resumeWithClockStopped(phone: Phone, save: string): Promise<void> {
  await phone.page.clock.install();
  await phone.resume(save);
  await phone.page.clock.pauseAt(Date.now() + 3_600_000);
}

/** Leaves the page showing turn 1, with turn 0 stored. */
async function playUnsavedTurn(phone: Phone): Promise<void> {
  await resumeWithClockStopped(phone, findSituation(() => true).save);
  await phone.keys(".");
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  expect(await storedTurn(phone.page)).toBe(0);
}

/** Clicks with no touch or key beforehand, as a screen reader does. */
function click(phone: Phone, name: string): Promise<void> {
  return phone.button(name).dispatchEvent("click");
}

test("a turn is saved once it has been painted", async ({ phone, page }) => {
  await playUnsavedTurn(phone);
  await page.clock.runFor(20);
  await expect.poll(() => storedTurn(page)).toBe(1);
});

test("a turn is saved before the next action", async ({ phone, page }) => {
  await playUnsavedTurn(phone);
  await click(phone, "Rest");
  await expect(phone.game).toHaveAttribute("data-turn", "2");
  expect(await storedTurn(page)).toBe(1);
});

test("a turn is saved when the page is hidden", async ({ phone, page }) => {
  await playUnsavedTurn(phone);
  await setHidden(page, true);
  expect(await storedTurn(page)).toBe(1);
});

test("a turn is saved when the page is left", async ({ phone, page }) => {
  await playUnsavedTurn(phone);
  await page.goto("./crate-licences.txt");
  expect(await storedTurn(page)).toBe(1);
});

test("a turn is saved before the menu can export or replace it", async ({ phone, page }) => {
  await playUnsavedTurn(phone);
  await click(phone, "Menu");
  expect(await storedTurn(page)).toBe(1);
});

test("a turn that is saved late does not overwrite another tab's", async ({ phone, page }) => {
  await playUnsavedTurn(phone);
  // The tabs of a context share a clock, so the other tab's save is made to appear in storage.
  const newer = findSituation(({ turn }) => turn > 5).save;
  await page.evaluate(
    ([key, save]) => {
      localStorage.setItem(key, save);
      localStorage.setItem("hollowpack:revision", "99");
    },
    [SAVE_KEY, newer] as const,
  );
  await click(phone, "Rest");
  await page.clock.resume();
  await expect(phone.dialog).toContainText("Another tab");
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  expect(await phone.save()).toBe(newer);
});

test("a death is saved before it is shown", async ({ phone, page }) => {
  const save = withBody(aboutToBeHit(), { health: 1 });
  await resumeWithClockStopped(phone, save);
  await phone.keys(".");
  await page.clock.runFor(600);
  await phone.keys(".");
  await expect(phone.game).toHaveAttribute("data-phase", "dead");
  expect(await storedNow(page)).toBeNull();
});

test("the offer of Artifacts is saved before it is shown", async ({ phone, page }) => {
  await resumeWithClockStopped(phone, onTheWays());
  await phone.keys("g");
  await expect(phone.dialog).toBeVisible();
  await phone.keys("1");
  await expect(phone.game).toHaveAttribute("data-phase", "choosing");
  expect(withRun((await storedNow(page)) ?? "", (_, { phase }) => phase)).toBe("choosing");
});

test("a button never shows the harm of an earlier turn", async ({ phone }) => {
  const harmOfRest = (save: string): number => withRun(save, (run) => preview(run, wait).harm);
  const save = aboutToBeHit();
  await resumeWithClockStopped(phone, save);
  const harm = phone.button("Rest").locator(".damage-forecast");
  await expect(harm).toHaveText(`−${harmOfRest(save)}`);
  await phone.keys(".");
  await expect(harm).toHaveCount(0);
});
