import { expect } from "@playwright/test";
import { arena, onFloor, viewOf, withBody } from "../helpers/arenas.ts";
import { test } from "../helpers/phone.ts";
import { distance, findSituation, inTheOpen, turnsFor } from "../helpers/situations.ts";

const explore = { type: "explore" } as const;

test("a player who skips the tutorial has a hint that lasts until the first move", async ({
  phone,
  page,
}) => {
  await phone.openRun();
  await expect(page.getByText("Tap a tile to walk there.")).toBeVisible();
  await phone.press("Rest");
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  await expect(page.getByText("Tap a tile to walk there.")).toBeHidden();
});

test("a tap travels to its tile, and a swipe takes one step", async ({ phone }) => {
  const { save, view } = findSituation(
    (view, run) =>
      inTheOpen(view) &&
      turnsFor(run, { type: "travel", x: view.player.x + 2, y: view.player.y }) === 2,
  );
  const { x, y } = view.player;
  await phone.animate();
  await phone.resume(save);
  await phone.tapTile({ x: x + 2, y });
  expect((await phone.view()).player).toMatchObject({ x: x + 2, y });
  await phone.touch([{ x: 250, y: 400 }], [{ x: 150, y: 410 }]);
  expect((await phone.view()).player).toMatchObject({ x: x + 1, y });
});

test("a long press examines, costs no turn, and its release closes nothing", async ({ phone }) => {
  const { save, view } = findSituation((view) =>
    view.creatures.some((one) => distance(one, view.player) <= 3),
  );
  const creature = view.creatures.find((one) => distance(one, view.player) <= 3) ?? view.player;
  await phone.resume(save);
  await phone.touch([await phone.pointOf(creature)], [], () => expect(phone.dialog).toBeVisible());
  await expect(phone.dialog).toContainText("name" in creature ? creature.name : "", {
    ignoreCase: true,
  });
  await phone.press("Close");
  expect(await phone.save()).toBe(save);
});

test("a pinch zooms out, two fingers pan, and the next action comes back", async ({ phone }) => {
  const { save, view } = findSituation((view) => view.turn > 40 && !view.player.hunted);
  await phone.animate();
  await phone.resume(save);
  const near = await phone.camera();

  await phone.touch(
    [
      { x: 40, y: 400 },
      { x: 350, y: 400 },
    ],
    [
      { x: 180, y: 400 },
      { x: 210, y: 400 },
    ],
  );
  const far = await phone.camera();
  expect(far.tile).toBeLessThan(near.tile * 0.65);
  await phone.touch(
    [
      { x: 100, y: 400 },
      { x: 300, y: 400 },
    ],
    [
      { x: 100, y: 430 },
      { x: 300, y: 430 },
    ],
  );
  expect((await phone.camera()).top).toBeGreaterThan(far.top);
  await expect(phone.game).toHaveAttribute("data-turn", `${view.turn}`);

  await phone.press("Rest");
  expect(await phone.camera()).toEqual(near);
});

test("Map shows every known tile, and the wheel zooms", async ({ phone, page }) => {
  const { save, view } = findSituation(
    (view) => view.turn > 60 && inTheOpen(view) && !view.puzzles.some(({ at_hand }) => at_hand),
  );
  await phone.resume(save);
  await phone.press("Map");
  const { left, tile } = await phone.camera();
  const columns = [...view.map.terrain].flatMap((known, i) => (known ? [i % view.map.width] : []));
  expect(left + Math.min(...columns) * tile).toBeGreaterThanOrEqual(0);
  expect(left + (Math.max(...columns) + 1) * tile).toBeLessThanOrEqual(390);

  await page.mouse.move(200, 400);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await phone.camera()).tile).toBeGreaterThan(tile);
});

test("a tap stops a walk, saves it, and starts no other", async ({ phone, page }) => {
  const { save, view } = findSituation(
    (view, run) => !view.player.hunted && turnsFor(run, explore) > 8,
  );
  await page.clock.install();
  await phone.resume(save);
  // With the page's clock stopped, the tap is sure to come between the first step and the second.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press("x");
  await expect(phone.game).toHaveAttribute("data-travelling", "true");
  await page.touchscreen.tap(195, 380);
  await page.clock.resume();
  await phone.settle();
  expect((await phone.view()).turn).toBe(view.turn + 1);
});

test("the keyboard steps, waits and opens every panel", async ({ phone, page }) => {
  const { save, view } = findSituation(inTheOpen);
  const { x, y } = view.player;
  await phone.resume(save);
  for (const [key, name] of Object.entries({
    i: "Magic Backpack",
    j: "Journal",
    h: "Crafting",
    l: "Log",
    v: "In sight",
    c: "Character",
    "/": "The glow",
    Escape: "Hollowpack",
  })) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Escape");
    await expect(phone.dialog).toBeHidden();
  }
  expect(await phone.save()).toBe(save);

  for (const key of ["ArrowRight", "a", "s", "Space"]) await page.keyboard.press(key);
  expect(await phone.view()).toMatchObject({ turn: view.turn + 4, player: { x, y: y + 1 } });
});

test("a tap on a held key walks towards its door", async ({ phone }) => {
  const { save, view } = findSituation(
    (view) => !view.player.hunted && view.keys.length === 1 && view.keys[0]?.travel,
  );
  await phone.resume(save);
  await phone.press(view.keys[0]?.name ?? "");
  expect((await phone.view()).player).not.toMatchObject({ x: view.player.x, y: view.player.y });
});

test("Eat heals, and the pack drops what is picked", async ({ phone }) => {
  const save = withBody(arena(), { health: 10 });
  const view = viewOf(save);
  await phone.resume(save);
  await phone.press(/^Eat/);
  const fed = await phone.view();
  expect(fed.player.health).toBeGreaterThan(view.player.health);

  const [item] = fed.pack.items;
  await phone.press(/^Pack/);
  await phone.dialog.getByRole("button", { name: item?.name }).first().tap();
  await expect(phone.dialog).toContainText(item?.text ?? "an item");
  await phone.press(item?.choices.find(({ action }) => action.type === "drop")?.label ?? "");
  expect((await phone.view()).things.map(({ name }) => name).join()).toContain(item?.name);
});

test("stepping on a known trap takes a second tap", async ({ phone }) => {
  const save = arena(["trap:jaw_trap", 1, 0]);
  const view = viewOf(save);
  const trap = { x: view.player.x + 1, y: view.player.y };
  await phone.resume(save);
  await phone.tapTile(trap);
  await phone.awaitSecondTap();
  expect(await phone.save()).toBe(save);
  await phone.tapTile(trap);
  expect((await phone.view()).turn).toBeGreaterThan(view.turn);
});

test("a walk to a trap stops beside it, and says why", async ({ phone, page }) => {
  const save = arena(["trap:jaw_trap", 3, 0]);
  const { x, y } = viewOf(save).player;
  await phone.resume(save);
  await phone.tapTile({ x: x + 3, y });
  await expect(page.getByText(/^You stop short\..*jaw trap/)).toBeVisible();
  expect((await phone.view()).player.x).toBe(x + 2);
});

test("a tap on scenery that is already at hand reads it", async ({ phone }) => {
  const things = [
    { at: [1, 0], kind: "start" },
    { at: [0, 0], kind: "exit" },
    { at: [2, 1], kind: "prop", id: "stone_coffin" },
  ];
  const save = onFloor({ rows: ["....", "..O.", "...."], things });
  const { x, y } = viewOf(save).player;
  await phone.resume(save);
  await phone.tapTile({ x: x + 1, y: y + 1 });
  await expect(phone.dialog).toContainText(/stone coffin/i);
});

test("a panel ignores the tap that opened it, even when it is doubled", async ({ phone, page }) => {
  await page.clock.install();
  await phone.open("?seed=twitch");
  const { x, y } = (await phone.button("Menu").boundingBox()) ?? { x: 0, y: 0 };
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(phone.dialog).toBeVisible();
  await page.touchscreen.tap(x + 20, y + 20);
  await page.clock.resume();
  await phone.press("How to play");
  await expect(phone.dialog).toContainText("Swipe");
});
