import { expect } from "@playwright/test";
import type { Action, MoveView, Run, Snapshot } from "../../../pkg/hollowpack.js";
import { audit } from "../helpers/audit.ts";
import { atTheLastWayDown } from "../helpers/cli.ts";
import { onTheLastExit } from "../helpers/edited-saves.ts";
import { test } from "../helpers/phone.ts";
import {
  fightCarefully,
  findSituation,
  moveOf,
  nearestHunter,
  preview,
  tryOnCopy,
  waitInFights,
  withRun,
} from "../helpers/situations.ts";

const buttonOf = ({ name, stamina }: MoveView): string => `${name}, ${stamina} stamina`;

/** Blocks all that it can, which is a quick way to learn a move. */
function guard(run: Run, view: Snapshot): Action {
  const { action } = moveOf(view, "block");
  return action && view.player.incoming > 0 ? action : waitInFights(run, view);
}

test("a move is aimed with its first beat, and takes the health that it shows", async ({
  phone,
  page,
}) => {
  const { save, view } = findSituation(
    (view, run) => {
      if (view.phase !== "playing") return false;
      const [target] = moveOf(view, "throw").targets;
      const foe = view.creatures.find(({ x, y }) => x === target?.x && y === target.y);
      return (
        target &&
        foe &&
        foe.mind !== "hunting" &&
        !view.player.hunted &&
        !preview(run, target.action).warning &&
        // Its health cannot be read once it has left the light.
        tryOnCopy(run, target.action).view.creatures.some(({ id }) => id === foe.id)
      );
    },
    { depth: 7 },
  );
  const move = moveOf(view, "throw");
  const [target] = move.targets;
  if (!target) throw new Error("The situation has no target.");
  const foe = view.creatures.find(({ x, y }) => x === target.x && y === target.y);
  await phone.resume(save);

  await phone.press(buttonOf(move));
  await expect(page.getByRole("status")).toContainText(move.aiming);
  await phone.tapTile(target);
  const hit = (await phone.view()).creatures.find(({ id }) => id === foe?.id);
  expect(hit?.health ?? 0).toBe(Math.max(0, (foe?.health ?? 0) - target.damage));
});

test("a long press on a move explains it, and does not use it", async ({ phone }) => {
  const { save, view } = findSituation(
    (view) => view.phase === "playing" && view.player.hunted && moveOf(view, "block").action,
  );
  const block = moveOf(view, "block");
  await phone.resume(save);
  const { x, y } = (await phone.button(buttonOf(block)).boundingBox()) ?? { x: 0, y: 0 };
  await phone.touch([{ x: x + 20, y: y + 20 }], [], () => expect(phone.dialog).toBeVisible());
  await expect(phone.dialog).toContainText(block.text);
  await audit(phone, "a move");
  expect(await phone.save()).toBe(save);
});

test("a new move is announced, play goes on, and the first moves keep their places", async ({
  phone,
  page,
}) => {
  const lesson = (view: Snapshot, run: Run): string | undefined => {
    const { events, view: after } = tryOnCopy(run, guard(run, view));
    const [learnt] = events.filter((event) => event.type === "learnt");
    return after.player.hunted && after.player.incoming < after.player.health
      ? learnt?.name
      : undefined;
  };
  const { save, view } = findSituation(
    (view, run) => view.phase === "playing" && view.player.hunted && lesson(view, run),
    { policy: guard },
  );
  const name = withRun(save, (run) => lesson(view, run)) ?? "";
  const strike = phone.button(buttonOf(moveOf(view, "strike")));
  await phone.holdBanners();
  await phone.resume(save);
  const place = await strike.boundingBox();

  await phone.play(withRun(save, guard), view);
  await expect(page.locator(".log-row .banner")).toContainText(name);
  await expect(phone.button(new RegExp(`^${name},`))).toBeVisible();
  expect(await strike.boundingBox()).toEqual(place);

  const taught = await phone.view();
  await phone.play({ type: "wait" }, taught);
  expect((await phone.view()).turn).toBeGreaterThan(taught.turn);
  await expect(page.locator(".banner")).toBeVisible();
});

test("a flyer has a button to land, which goes once it is down", async ({ phone }) => {
  const { save, view } = findSituation(
    (view) => view.phase === "playing" && view.player.airborne && view.player.incoming === 0,
    { depth: 10 },
  );
  const land = buttonOf(moveOf(view, "land"));
  await phone.resume(save);
  await phone.press(land);
  expect((await phone.view()).player.airborne).toBe(false);
  await expect(phone.button(land)).toBeHidden();
});

test("closing the page in a fight changes nothing, and the shown blow still lands", async ({
  phone,
  page,
}) => {
  const wait: Action = { type: "wait" };
  const { save, view } = findSituation((view, run) => {
    if (!nearestHunter(view) || view.player.incoming > 0) return false;
    const { player } = tryOnCopy(run, wait).view;
    return player.incoming > 0 && player.incoming < player.health;
  });
  await phone.resume(save);
  await phone.play(wait, view);
  const marked = await phone.view();
  const unbroken = withRun((await phone.save()) ?? "", (run) => tryOnCopy(run, wait).view);

  await phone.reload();
  expect(await phone.view()).toEqual(marked);
  await expect(
    page.getByRole("img", { name: `${marked.player.incoming} damage on its way` }),
  ).toBeVisible();
  await phone.play(wait, marked);
  expect(await phone.view()).toEqual(unbroken);
});

test("a guardian has a named bar, and its next phase is announced", async ({ phone, page }) => {
  const { save, view } = findSituation(
    (view, run) =>
      view.creatures.some(({ guardian }) => guardian) &&
      tryOnCopy(run, fightCarefully(run, view)).events.find(
        ({ type }) => type === "phase_began" || type === "learnt",
      )?.type === "phase_began",
    { depth: 3, policy: fightCarefully },
  );
  const { name, health, max_health } = view.creatures.find(({ guardian }) => guardian) ?? {};
  await phone.holdBanners();
  await phone.resume(save);
  await expect(page.getByRole("region", { name })).toContainText(`${health} / ${max_health}`);
  await phone.play(withRun(save, fightCarefully), view);
  await expect(page.locator(".banner")).toContainText(name ?? "a guardian");
});

test("a guardian's death is announced", async ({ phone, page }) => {
  const { save, view } = findSituation(
    (view, run) => {
      const guardian = view.creatures.find(({ guardian }) => guardian);
      if (!guardian) return false;
      const { events } = tryOnCopy(run, fightCarefully(run, view));
      return events.some((event) => event.type === "died" && event.who === guardian.id);
    },
    { depth: 3, policy: fightCarefully },
  );
  await phone.holdBanners();
  await phone.resume(save);
  await phone.play(withRun(save, fightCarefully), view);
  await expect(page.locator(".banner")).toContainText("Guardian slain");
});

test("the step that wins is asked without alarm", async ({ phone, page }) => {
  await phone.resume(onTheLastExit());
  await phone.press("Leave the caves");
  await expect(page.locator(".confirm")).toHaveAttribute("data-wins", "true");
  await expect(phone.button("Leave the caves")).not.toHaveClass(/danger/);
});

test("a winner can go deeper", async ({ phone, page }) => {
  const { save, view } = atTheLastWayDown();
  await phone.resume(save);
  await phone.play({ type: "descend" }, view);
  await expect(phone.button("New run")).toBeVisible();
  await phone.press("Go deeper");
  const onward = await phone.view();
  if (onward.phase === "choosing")
    await phone.press(
      onward.actions.find(
        ({ action }) => action.type === "choose_artifact" && action.index === null,
      )?.label ?? "",
    );
  await expect(page.getByText("depth 16").first()).toBeVisible();
  await expect(phone.game).toHaveAttribute("data-phase", "playing");
});
