import { expect } from "@playwright/test";
import type { PuzzleKind, Snapshot, ThingView } from "../../../pkg/hollowpack.js";
import { audit } from "../helpers/audit.ts";
import { played, withoutCreatures } from "../helpers/edited-saves.ts";
import { afterTap } from "../helpers/gathering.ts";
import { type Phone, test } from "../helpers/phone.ts";
import {
  aboveALedge,
  atASecret,
  atHand,
  atPuzzle,
  solutionOf,
  towards,
} from "../helpers/puzzles.ts";
import { distance, findSituation, withRun } from "../helpers/situations.ts";

/** The depth at which each kind of chamber is first met. */
const CHAMBERS: [PuzzleKind, number][] = [
  ["boulders", 1],
  ["ice", 2],
  ["beam", 4],
  ["sluices", 10],
  ["crust", 13],
];

const kindsIn = ({ puzzles }: Snapshot): PuzzleKind[] => puzzles.map(({ kind }) => kind);

function thing(view: Snapshot, suits: (one: ThingView) => unknown): ThingView {
  const [nearest] = view.things
    .filter(suits)
    .sort((a, b) => distance(a, view.player) - distance(b, view.player));
  if (!nearest) throw new Error("The player has seen no such thing.");
  return nearest;
}

/** Expects the board to lie between the bars, with nothing over it. */
async function expectBoardInView(phone: Phone): Promise<void> {
  const tiles = atHand(await phone.view())?.chamber?.board.tiles ?? [];
  const { left, top, tile } = await phone.camera();
  const corners = tiles.flatMap(({ at }) =>
    [0.05, 0.95].map((part) => ({ x: left + (at.x + part) * tile, y: top + (at.y + part) * tile })),
  );
  const hidden = await phone.page.locator(".viewport").evaluate((viewport, points) => {
    const holds = (element: Element, { x, y }: { x: number; y: number }): boolean => {
      const box = element.getBoundingClientRect();
      return x > box.left && x < box.right && y > box.top && y < box.bottom;
    };
    const floating = [...viewport.querySelectorAll(":scope > :not(.corner), .corner > *")];
    return points.filter((at) => !holds(viewport, at) || floating.some((one) => holds(one, at)));
  }, corners);
  expect(corners.length).toBeGreaterThan(0);
  expect(hidden).toEqual([]);
}

for (const [kind, depth] of CHAMBERS) {
  test(`a chamber of ${kind} holds still, is solved by touch, and gives a gem`, async ({
    phone,
  }) => {
    const save = atPuzzle(kind, depth);
    // One kind is played with its animations, which would double the time of the rest.
    if (kind === "ice") await phone.animate();
    await phone.resume(save);
    const [before, camera] = [await phone.view(), await phone.camera()];
    expect(camera.tile).toBeGreaterThanOrEqual(44);
    await expectBoardInView(phone);

    for (const [index, dir] of solutionOf(save).entries()) {
      expect(await phone.camera()).toEqual(camera);
      if (index % 2) await phone.swipe(dir);
      else await phone.tapTile(towards((await phone.view()).player, dir));
    }
    const after = await phone.view();
    expect(kindsIn(after)).not.toContain(kind);
    expect(after.pack.gems).toBe(before.pack.gems + 1);
    await expect(phone.button("Undo")).toBeHidden();
  });
}

test("a tap on the ring at the end of a slide makes that slide", async ({ phone }) => {
  await phone.resume(atPuzzle("ice", 2));
  const view = await phone.view();
  const slide = atHand(view)?.chamber?.steps.find(({ at }) => distance(at, view.player) > 1);
  await phone.tapTile(slide?.at ?? view.player);
  const after = await phone.view();
  expect(after.player).toMatchObject({ ...slide?.at });
  expect(atHand(after)?.chamber?.moves).toBe(1);
});

test("a double tap undoes one move, Reset undoes all, and Show me asks first", async ({
  phone,
  page,
}) => {
  const start = atPuzzle("boulders", 1);
  const steps = solutionOf(start).map((dir) => ({ type: "move", dir }) as const);
  const card = page.locator(".puzzle-card");
  await phone.resume(played(start, ...steps.slice(0, -1)));
  const par = withRun(start, (_, view) => atHand(view)?.chamber?.par ?? 0);
  await expect(card).toContainText(`Moves ${par - 1} · par ${par}`);

  await phone.doubleTap(phone.button("Undo"));
  await expect(card).toContainText(`Moves ${par - 2} · par ${par}`);
  await phone.press("Reset");
  const board = withRun(start, (_, view) => atHand(view)?.chamber?.board);
  expect(atHand(await phone.view())?.chamber).toMatchObject({ board, moves: 0, gems: 1 });

  await phone.press("Show me");
  await expect(page.locator(".confirm")).toContainText("forfeits");
  expect(atHand(await phone.view())?.chamber?.gems).toBe(1);
  await phone.awaitSecondTap();
  await phone.press("Show me");
  expect(atHand(await phone.view())?.chamber).toMatchObject({ moves: 1, gems: 0 });
  await expect(card.getByRole("img", { name: "Gems: 0" })).toBeAttached();
});

test("the rules come as a tip and at a tap, and the largest board fits a small phone", async ({
  phone,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await phone.resume(atPuzzle("sluices", 12));
  await phone.keys("Shift");
  await page.locator(".puzzle-card").tap();
  await expect(phone.dialog).toContainText("A sluice drains or fills its pool.");
  await audit(phone, "the rules of a puzzle");
  await phone.keys("Escape");
  await phone.press("Rest");
  await expect(page.locator(".tip")).toContainText("A sluice drains or fills its pool.");
  await expectBoardInView(phone);
});

test("levers swing the grilles of their mark until the switch can be reached", async ({
  phone,
}) => {
  await phone.resume(atPuzzle("levers", 5));
  const before = await phone.view();
  const { x, y } = before.player;
  const lever = before.things.find((thing) => thing.x === x && thing.y === y);
  const grilles = (view: Snapshot): Snapshot["things"] =>
    view.things.filter(({ kind }) => kind === "grille");
  await phone.doubleTap(phone.button("Pull the lever"));
  await phone.settle();
  expect(grilles(await phone.view()).map(({ done }) => done)).toEqual(
    grilles(before).map(({ done, emblem }) => done !== (emblem?.icon === lever?.emblem?.icon)),
  );
  for (let taps = 0; taps < 20 && kindsIn(await phone.view()).includes("levers"); taps++) {
    await phone.press("Show me");
  }
  expect(kindsIn(await phone.view())).not.toContain("levers");
});

test("one key opens one of two doors, at a second tap", async ({ phone, page }) => {
  await phone.resume(atPuzzle("two_doors", 3));
  const door = thing(await phone.view(), ({ kind, entry }) => kind === "door" && entry);
  await phone.tapTile(door);
  await expect(page.locator(".confirm")).toContainText("spends the key");
  await phone.awaitSecondTap();
  await phone.tapTile(door);
  const after = await phone.view();
  expect(kindsIn(after)).not.toContain("two_doors");
  expect(after.things.filter(({ kind, entry, done }) => kind === "door" && entry && done)).toEqual([
    expect.objectContaining({ x: door.x, y: door.y }),
  ]);
});

test("the valve warns of the treasure, and then floods it", async ({ phone, page }) => {
  await phone.resume(atPuzzle("flood", 11));
  await phone.press("Turn the valve");
  await expect(page.locator(".confirm")).toContainText("drowns the treasure");
  await phone.awaitSecondTap();
  await phone.press("Turn the valve");
  expect(kindsIn(await phone.view())).not.toContain("flood");
  await expect(page.getByRole("log")).toContainText("over the treasure");
});

test("a ledge is dropped over, and cannot be climbed", async ({ phone, page }) => {
  await phone.resume(aboveALedge());
  const ledge = thing(await phone.view(), ({ kind }) => kind === "ledge");
  const foot = towards(ledge, ledge.dir ?? "north");
  await phone.tapTile(ledge);
  expect((await phone.view()).player).toMatchObject(foot);
  await phone.tapTile(ledge);
  await expect(page.locator(".prompt")).toContainText("too high to climb");
  expect((await phone.view()).player).toMatchObject(foot);
});

test("a tap on the cracked wall digs out its secret", async ({ phone, page }) => {
  await phone.resume(atASecret("cracked_wall"));
  const chips = thing(await phone.view(), ({ kind }) => kind === "tell");
  const wall = towards(chips, chips.dir ?? "north");
  await phone.tapTile(wall);
  await expect(page.getByRole("log")).toContainText("The wall gives way.");
  await phone.tapTile(wall);
  expect((await phone.view()).player).toMatchObject(wall);
});

test("a set piece is named as it is entered", async ({ phone, page }) => {
  const { save, found: name } = findSituation(
    ({ place }, run) => !place.room && afterTap(run, { type: "explore" })?.place.room,
    { prepare: withoutCreatures },
  );
  await phone.resume(save);
  await phone.button("Explore").tap();
  await expect(page.locator(".place-banner strong")).toHaveText(name);
});
