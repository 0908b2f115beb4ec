import { expect } from "@playwright/test";
import { countFrames, setHidden } from "../helpers/frames.ts";
import { test } from "../helpers/phone.ts";
import { findSituation, turnsFor } from "../helpers/situations.ts";

const WALK = 40;

test("a hidden page stops its walk, saves and asks for no frame, and nothing runs on when idle", async ({
  phone,
  page,
}) => {
  const { save, view } = findSituation((_, run) => turnsFor(run, { type: "explore" }) > WALK);
  await page.clock.install();
  const frames = await countFrames(page);
  await phone.animate();
  await phone.resume(save);
  await phone.button("Explore").tap();
  await setHidden(page, true);
  const whenHidden = await frames();
  await page.clock.runFor(10_000);
  expect(await frames()).toBe(whenHidden);
  const turn = Number(await phone.game.getAttribute("data-turn"));
  expect(turn).toBeLessThan(view.turn + WALK);
  expect((await phone.view()).turn).toBe(turn);

  await setHidden(page, false);
  await phone.settle();
  expect(await frames()).toBeGreaterThan(whenHidden);
  await page.clock.runFor(5000);
  const whenIdle = await frames();
  await page.clock.runFor(60_000);
  expect(await frames()).toBe(whenIdle);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});
