import { expect } from "@playwright/test";
import type { MoveView } from "../../../pkg/hollowpack.js";
import {
  aboutToBeHit,
  arena,
  holding,
  knowing,
  restedUntil,
  underAttack,
  viewOf,
  WAIT,
  withBody,
} from "../helpers/arenas.ts";
import { audit } from "../helpers/audit.ts";
import { edited, onTheLastExit, played, stateOf } from "../helpers/edited-saves.ts";
import { test } from "../helpers/phone.ts";
import { moveOf, preview, tryOnCopy, withRun } from "../helpers/situations.ts";

const buttonOf = ({ name, stamina }: MoveView): string => `${name}, ${stamina} stamina`;

/** The player stands beside a guardian that has noticed them, and that has this share of health. */
function besideAGuardian(share: number): string {
  const facing = played(arena(["monster:brood_mother", 0, 1]), WAIT);
  const hunted = restedUntil(facing, ({ player }) => player.hunted);
  const health = Math.ceil((viewOf(hunted).creatures[0]?.max_health ?? 0) * share) || 1;
  return edited(hunted, ({ section }) => {
    Object.assign(section.creatures[0]?.body ?? {}, { health });
  });
}

test("a move is aimed with its first beat, and takes the health that it shows", async ({
  phone,
  page,
}) => {
  const save = edited(aboutToBeHit(), ({ pack }) => {
    pack.items = [{ kind: "sling_stone", left: 2 }];
  });
  const view = viewOf(save);
  const move = moveOf(view, "throw");
  const [[target], [foe]] = [move.targets, view.creatures];
  if (!target || !foe) throw new Error("The situation has no target.");
  await phone.animate();
  await phone.resume(save);

  await phone.press(buttonOf(move));
  await expect(page.getByRole("status")).toContainText(move.aiming);
  await expect(phone.button(buttonOf(move))).toHaveAttribute("aria-pressed", "true");
  await phone.tapTile(view.player);
  await expect(phone.button(buttonOf(move))).toHaveAttribute("aria-pressed", "false");
  expect(await phone.save(), "a tap elsewhere lets the move go").toBe(save);

  await phone.press(buttonOf(move));
  await phone.tapTile(target);
  const hit = (await phone.view()).creatures.find(({ id }) => id === foe.id);
  expect(hit?.health ?? 0).toBe(Math.max(0, foe.health - target.damage));
});

test("a long press on a move explains it, and a dimmed one says why", async ({ phone, page }) => {
  const save = aboutToBeHit();
  const [block, shove] = [moveOf(viewOf(save), "block"), moveOf(viewOf(save), "shove")];
  await phone.resume(save);
  await phone.press(buttonOf(shove));
  await expect(page.getByRole("alert")).toContainText(shove.obstacle ?? "a reason");
  await expect(phone.button(buttonOf(block)).locator(".stops")).toHaveText(`${block.stops}`);

  const { x, y } = (await phone.button(buttonOf(block)).boundingBox()) ?? { x: 0, y: 0 };
  await phone.touch([{ x: x + 20, y: y + 20 }], [], () => expect(phone.dialog).toBeVisible());
  await expect(phone.dialog).toContainText(block.text);
  await audit(phone, "a move");
  expect(await phone.save()).toBe(save);
});

test("whatever takes a turn shows the health that it costs", async ({ phone, page }) => {
  const crowded = underAttack(["monster:stiltspider", 0, 3], ["monster:stiltspider", 3, 0]);
  const save = withBody(holding(knowing(crowded, "vault"), "cracked_bell"), { health: 15 });
  const view = viewOf(save);
  const harmOf = (action: Parameters<typeof preview>[1] | null): number =>
    withRun(save, (run) => (action ? preview(run, action).harm : 0));
  const [block, vault] = [moveOf(view, "block"), moveOf(view, "vault")];
  await phone.resume(save);
  for (const [name, action] of [
    ["Rest", WAIT],
    [/^Eat/, { type: "use", slot: view.pack.best_meal ?? 0 }],
    ["Blaze", { type: "power", level: 200 }],
    [buttonOf(block), block.action],
  ] as const) {
    expect(harmOf(action)).toBeGreaterThan(0);
    await expect(phone.button(name).locator(".damage-forecast")).toHaveText(`−${harmOf(action)}`);
  }
  await expect(phone.button(buttonOf(vault))).toHaveAccessibleDescription("Costs no health");

  // A lit tile is green only if a step there is unhurt. Its top left is bare of signs.
  const steps = view.actions.flatMap(({ action }) => (action.type === "move" ? action : []));
  const { tile } = await phone.camera();
  const lit: boolean[] = [];
  for (const step of steps) {
    const to = withRun(save, (run) => tryOnCopy(run, step).view.player);
    const { x, y } = await phone.pointOf(to);
    const [red = 0, green = 0] = await phone.colourAt({ x: x - 0.33 * tile, y: y - 0.2 * tile });
    lit.push(green > red);
  }
  expect(lit).toEqual(steps.map((step) => harmOf(step) === 0));
  expect(new Set(lit).size).toBe(2);

  await phone.press("Break an Artifact");
  const breaking = harmOf({ type: "break_artifact", index: 0 });
  await expect(page.locator(".artifact-list .damage-forecast")).toHaveText(
    breaking > 0 ? [`−${breaking}`] : [],
  );
  await phone.openTab("Things");
  await phone.press(new RegExp(`^${view.pack.items[view.pack.best_meal ?? 0]?.name}`));
  await expect(phone.dialog.locator("footer .primary")).toContainText(`−${harmOf(WAIT)}`);
});

test("a new move is announced, play goes on, and no button moves", async ({ phone, page }) => {
  const save = underAttack(["monster:stiltspider", 0, 3], ["move:parry", 1, 0]);
  const places = (): Promise<string[]> =>
    page
      .locator(".bar button")
      .evaluateAll((all) =>
        all.map((one) => `${one.ariaKeyShortcuts} ${JSON.stringify(one.getBoundingClientRect())}`),
      );
  await phone.holdBanners();
  await phone.resume(save);
  const before = await places();

  await phone.swipe("east");
  await expect(page.locator(".log-row .banner")).toContainText("Parry");
  await expect(phone.button(/^Parry,/)).toBeVisible();
  expect(await places()).toEqual(expect.arrayContaining(before));

  const taught = await phone.view();
  await phone.play(WAIT, taught);
  expect((await phone.view()).turn).toBeGreaterThan(taught.turn);
  await expect(page.locator(".banner")).toBeVisible();
});

test("a fifth move is offered once its fight is over, and can be changed in the pack", async ({
  phone,
}) => {
  const fight = underAttack(
    ["monster:cave_rat", 0, 3],
    ["move:smash", 1, 0],
    ["move:smash", -1, 0],
  );
  const save = edited(knowing(fight, "parry", "vault"), ({ section }) => {
    Object.assign(section.creatures[0]?.body ?? {}, { health: 1 });
  });
  const carried = async (): Promise<unknown> =>
    Reflect.get(stateOf((await phone.save()) ?? "").player, "moves_carried");
  await phone.resume(save);
  await phone.swipe("east");
  await expect(phone.dialog).toBeHidden();
  await phone.press(/^Pack/);
  await phone.openTab("Moves");
  await phone.press("Smash: Instead of Shove");
  await expect(phone.dialog.getByRole("alert")).toContainText("hunted");
  await phone.press("Close");

  for (let view = await phone.view(); view.player.hunted; view = await phone.view()) {
    await phone.tapTile(view.creatures[0] ?? view.player);
  }
  await expect(phone.dialog).toBeHidden();
  await phone.press("Rest");
  await expect(phone.dialog).toHaveAccessibleName("Carry a new move?");
  await audit(phone, "the offer of a move");
  await phone.press("Smash: Instead of Shove");
  await expect(phone.dialog).toBeHidden();
  expect(await carried()).toEqual(["block", "smash", "parry", "vault"]);

  await phone.keys("i", "m");
  await phone.press("Shove: Instead of Block");
  expect(await carried()).toEqual(["shove", "smash", "parry", "vault"]);
  await expect(phone.button("Block: Instead of Shove")).toBeVisible();
});

test("a flyer has a button to land, which lists all that the corner stands for", async ({
  phone,
}) => {
  const flying = played(arena(["status:flying", 1, 0]), { type: "move", dir: "east" });
  const land = buttonOf(moveOf(viewOf(flying), "land"));
  await phone.resume(holding(flying, "grandmothers_pot"));
  await expect(phone.button(land)).toBeVisible();
  await phone.keys("i");
  await phone.dialog.locator("h3:nth-of-type(2) + .slot").tap();
  await phone.press(/^Drop/);
  await phone.press("Close");
  await phone.press(/^Actions/);
  await expect(phone.dialog.locator(".contents > button")).toHaveText([/^Take/, /^Land/, /^Pot/]);
  await audit(phone, "the offers");
  await phone.press(/^Land/);
  expect((await phone.view()).player.airborne).toBe(false);
  await expect(phone.button(/^Take/)).toBeVisible();
});

test("closing the page in a fight changes nothing, and the shown blow still lands", async ({
  phone,
  page,
}) => {
  await phone.resume(arena(["monster:stiltspider", 0, 3]));
  await expect(async () => {
    await phone.press("Rest");
    expect((await phone.view()).player.incoming).toBeGreaterThan(0);
  }).toPass({ intervals: [0] });
  const marked = await phone.view();
  const unbroken = withRun((await phone.save()) ?? "", (run) => tryOnCopy(run, WAIT).view);

  await phone.reload();
  expect(await phone.view()).toEqual(marked);
  await expect(
    page.getByRole("img", { name: `${marked.player.incoming} damage on its way` }),
  ).toBeVisible();
  await phone.play(WAIT, marked);
  expect(await phone.view()).toEqual(unbroken);
});

test("a guardian has a named bar, and its next phase and its death are announced", async ({
  phone,
  page,
}) => {
  const save = besideAGuardian(0.67);
  const [guardian] = viewOf(save).creatures;
  if (!guardian) throw new Error("The guardian is out of sight.");
  const { name, health, max_health } = guardian;
  await phone.holdBanners();
  await phone.resume(save);
  await expect(page.getByRole("region", { name })).toContainText(`${health} / ${max_health}`);
  await phone.tapTile(guardian);
  await expect(page.locator(".banner")).toContainText(`The fight turns${name}`);

  await phone.switchTo(besideAGuardian(0));
  await phone.tapTile(guardian);
  await expect(page.locator(".banner")).toContainText("Guardian slain");
});

test("the step that wins is asked without alarm, and a winner can go deeper", async ({
  phone,
  page,
}) => {
  await phone.resume(onTheLastExit());
  await phone.press("Leave the caves");
  await expect(page.locator(".confirm")).toHaveAttribute("data-wins", "true");
  await expect(phone.button("Leave the caves")).not.toHaveClass(/danger/);
  await phone.awaitSecondTap();
  await phone.press("Leave the caves");

  await expect(phone.button("New run")).toBeVisible();
  await phone.press("Go deeper");
  if ((await phone.view()).phase === "choosing") {
    await phone.pick("supper");
    await phone.press("Go on");
  }
  await expect(page.getByText("depth 16").first()).toBeVisible();
  await expect(phone.game).toHaveAttribute("data-phase", "playing");
});
