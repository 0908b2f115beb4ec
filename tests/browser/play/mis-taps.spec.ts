// Walks that must stop, and taps that must change nothing.

import { expect } from "@playwright/test";
import {
  type Action,
  type Pos,
  type Run,
  save_run,
  snapshot,
  step,
} from "../../../pkg/hollowpack.js";
import { aboutToBeHit, arena, knowing, viewOf, withBody } from "../helpers/arenas.ts";
import { edited, played } from "../helpers/edited-saves.ts";
import { test } from "../helpers/phone.ts";
import {
  accepts,
  distance,
  findSituation,
  moveOf,
  preview,
  turnsFor,
  withRun,
} from "../helpers/situations.ts";

const explore: Action = { type: "explore" };

/** The turn at which the first walk sees an enemy, if it does so with some way still to go. */
function turnOfSighting(run: Run): number | false {
  return withRun(save_run(run), (copy, start) => {
    for (let steps = 1; start.creatures.length === 0; steps++) {
      const toGo = preview(copy, explore).path.length;
      const events = step(copy, explore);
      const after = snapshot(copy);
      if (after.creatures.length > 0)
        return steps > 1 && toGo > 2 && !after.player.hunted && after.turn;
      if (!events.some((event) => event.type === "progress" && event.go_on)) break;
    }
    return false;
  });
}

test("a walk stops at a new enemy", async ({ phone }) => {
  // Only a run's first walk is tried, since then all that it meets is new.
  const { save, found } = findSituation(
    ({ phase }, run) => phase === "playing" && turnOfSighting(run),
    { depth: 7, policy: () => ({ type: "abandon" }) },
  );
  await phone.resume(save);
  await phone.press("Explore");
  await expect(phone.game).toHaveAttribute("data-turn", `${found}`);
});

test("a walk stops when it hurts", async ({ phone }) => {
  const { save, view } = findSituation(
    (view, run) => !view.player.hunted && turnsFor(run, explore) > 5,
  );
  const poisoned = edited(save, ({ player }) => {
    Object.assign(player.body, { afflictions: [{ status: "poisoned", turns: 5 }] });
  });
  await phone.resume(poisoned);
  await phone.press("Explore");
  const after = await phone.view();
  expect(after.player.health).toBeLessThan(view.player.health);
  expect(after.turn).toBe(view.turn + 1);
});

test("while blows keep coming, a tap on a far tile is one step", async ({ phone }) => {
  const { save, view, found } = findSituation(({ player, marks, map, creatures }, run) => {
    if (marks.length === 0) return false;
    const isFree = (tile: Pos): boolean => creatures.every((one) => distance(one, tile) > 0);
    return [-3, 3]
      .map((across) => ({ type: "travel", x: player.x + across, y: player.y }) as const)
      .find(
        (far) =>
          map.visible[far.y * map.width + far.x] &&
          accepts(run, far) &&
          preview(run, far).path.length >= 3 &&
          preview(run, far).path.every(isFree) &&
          viewOf(played(save_run(run), far)).marks.length > 0,
      );
  });
  await phone.resume(save);
  await phone.tapTile(found);
  const after = await phone.view();
  expect([after.turn, distance(after.player, view.player)]).toEqual([view.turn + 1, 1]);
});

test("a walk goes round what a creature can sense", async ({ phone }) => {
  // One that is awake could wander up to the player, whichever way they walked.
  const sleeperAt = (across: number): string => arena(["monster:goblin_delver:asleep", across, 2]);
  const senses = viewOf(sleeperAt(3)).creatures[0]?.senses ?? 0;
  expect(senses).toBeGreaterThan(0);
  // It senses the middle of the straight way to the goal, and neither end.
  const save = sleeperAt(senses);
  const before = viewOf(save);
  const goal = { x: before.player.x, y: before.player.y + 4 };
  await phone.resume(save);
  await phone.tapTile(goal);
  const { player, creatures, turn } = await phone.view();
  expect(player).toMatchObject({ ...goal, hunted: false });
  expect(creatures).toMatchObject([{ mind: "asleep" }]);
  expect(turn - before.turn).toBeGreaterThan(distance(goal, before.player));
});

test("a dodge that would take the last stamina takes a second tap", async ({ phone, page }) => {
  const view = viewOf(aboutToBeHit());
  const { targets, stamina } = moveOf(view, "dodge");
  const target = targets[0] ?? view.player;
  await phone.resume(withBody(aboutToBeHit(), { stamina }));
  await phone.tapTile(target);
  await expect(page.getByRole("alert")).toContainText("pass out");
  await expect(phone.game).toHaveAttribute("data-turn", `${view.turn}`);
  await phone.awaitSecondTap();
  await phone.tapTile(target);
  expect((await phone.view()).turn).toBeGreaterThan(view.turn);
});

test("cancelled menus, aims and questions leave later dice as they were", async ({
  phone,
  page,
}) => {
  const save = knowing(aboutToBeHit(), "vault");
  await phone.resume(save);
  for (const key of ["i", "h", "j", "c", "v"]) {
    await page.keyboard.press(key);
    await page.keyboard.press("Escape");
  }
  await phone.press(/^Vault,/);
  await page.keyboard.press("Escape");
  await phone.press("Menu");
  await phone.press("Abandon run");
  await phone.press("Close");

  await phone.press("Rest");
  expect(await phone.save()).toBe(played(save, { type: "wait" }));
});
