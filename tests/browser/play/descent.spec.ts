import { expect } from "@playwright/test";
import { snapshot, step } from "../../../pkg/hollowpack.js";
import { arena, onAPlainExit, underAttack, viewOf, WAIT, withBody } from "../helpers/arenas.ts";
import { audit } from "../helpers/audit.ts";
import { atTheLastWayDown } from "../helpers/cli.ts";
import { speedUpTravel } from "../helpers/key-plan.ts";
import { test } from "../helpers/phone.ts";
import {
  distance,
  findSituation,
  headForExit,
  offers,
  preview,
  withRun,
} from "../helpers/situations.ts";

const SHORT_CAVE_TURNS = 200;

test("a section is played by touch, an Artifact taken, and the run goes on after a reload", async ({
  phone,
  page,
}) => {
  const { seed } = findSituation(
    ({ phase, turn }) => phase === "choosing" && turn < SHORT_CAVE_TURNS,
  );
  await page.addInitScript(speedUpTravel);
  await phone.open(`?seed=${seed}`);

  let view = await phone.view();
  while (view.phase === "playing") {
    await phone.play(withRun((await phone.save()) ?? "", headForExit), view);
    view = await phone.view();
  }

  const name = view.offer[1]?.name ?? "";
  await phone.pick(1);
  await phone.press("Go on");
  await expect(phone.game).toHaveAttribute("data-depth", "2");

  const before = await phone.save();
  await phone.reload();
  await expect(phone.dialog).toBeHidden();
  await expect(phone.button(`Artifacts: ${name}`)).toBeVisible();
  expect(await phone.save()).toBe(before);

  const { turn } = await phone.view();
  await phone.press("Explore");
  expect((await phone.view()).turn).toBeGreaterThan(turn);
});

test("a fatal wait takes a second tap, its last turns are played again, and the run is gone", async ({
  phone,
  page,
}) => {
  const fight = underAttack(["monster:stiltspider", 0, 3]);
  const save = withBody(fight, { health: 5 * viewOf(fight).player.incoming + 1 });
  const views = [viewOf(save)];
  withRun(save, (run) => {
    while (views.at(-1)?.phase === "playing") {
      step(run, WAIT);
      views.push(snapshot(run));
    }
  });
  const [view, ending] = [views.at(-2), views.at(-1)?.ending];
  expect(views.length, "the fight is longer than the replay").toBeGreaterThan(11);
  await phone.resume(save);
  await phone.keys(...views.slice(2).map(() => "."));

  await phone.press("Rest");
  await phone.awaitSecondTap();
  await expect(phone.game).toHaveAttribute("data-turn", `${view?.turn}`);
  await phone.press("Rest");

  await expect(phone.dialog).toContainText("You died");
  await expect(page.locator(".seed")).toHaveText(view?.seed ?? "a seed");
  const blow = page.getByRole("region", { name: "The last blow" });
  await expect(blow).toContainText(ending?.cause ?? "a cause");
  await expect(blow.getByRole("listitem")).toHaveText([/…$/, /\.$/, /you for \d+/]);
  await expect(blow.getByRole("definition")).toHaveText([
    `${ending?.blow?.damage}`,
    `${ending?.blow?.health}`,
  ]);
  await expect(page.getByRole("img", { name: /The last cave/ }).locator("canvas")).toBeVisible();
  await audit(phone, "a death");
  expect(await phone.save()).toBeNull();

  await phone.press("Replay the last turns");
  await expect(phone.button("Back")).toBeDisabled();
  await audit(phone, "the replay");
  for (const [index, { player, marks }] of views.slice(-11).entries()) {
    if (index > 0) await phone.press("Forward");
    await expect(page.locator(".vitals .health")).toContainText(`${player.health} / `);
    const aside = marks[0]?.tiles.find((tile) => distance(tile, player) > 0);
    if (!aside || index !== 9) continue;
    const { x, y } = await phone.pointOf(aside);
    const [red = 0, green = 0] = await phone.colourAt({ x: x - 15, y });
    expect(red, "the mark is on the map").toBeGreaterThan(1.8 * green);
  }
  await expect(page.getByRole("log")).toContainText(ending?.blow?.lines.at(-1)?.text ?? "a blow");
  await expect(phone.button("Forward")).toBeDisabled();
  await phone.swipe("west");
  await expect(page.getByRole("log")).toContainText("Turns to go: 1");
  await phone.press("Close");
  await expect(phone.dialog).toContainText("You died");

  await phone.reload();
  await phone.press("Begin");
  await expect(phone.game).toHaveAttribute("data-turn", "0");
  expect((await phone.view()).seed).not.toBe(view?.seed);
});

test("abandoning takes a second tap, and New run then starts another", async ({ phone }) => {
  await phone.open("?seed=quitter");
  await phone.press("Menu");
  await phone.press("Abandon run");
  await phone.awaitSecondTap();
  await expect(phone.game).toHaveAttribute("data-phase", "playing");
  await phone.press("Abandon run");
  await expect(phone.game).toHaveAttribute("data-phase", "dead");

  await phone.startNewRun();
  await expect(phone.dialog).toBeHidden();
  expect((await phone.view()).seed).not.toBe("quitter");
});

test("descending says what is left behind, and any other action takes the question back", async ({
  phone,
  page,
}) => {
  const descend = { type: "descend" } as const;
  const save = onAPlainExit(arena());
  const view = viewOf(save);
  const label = offers(view, "descend")?.label ?? "";
  await phone.resume(save);

  await phone.press(label);
  await expect(page.getByRole("alert")).toContainText(
    withRun(save, (run) => preview(run, descend).warning) ?? "",
  );
  await phone.press("Rest");
  await phone.press(label);
  await expect(phone.game).toHaveAttribute("data-phase", "playing");
  await phone.awaitSecondTap();
  await phone.press(label);
  await expect(phone.game).toHaveAttribute("data-phase", "choosing");
});

test("the last way down wins, and the win outlasts a reload", async ({ phone }) => {
  const { save, view } = atTheLastWayDown();
  await phone.resume(save);
  await phone.play({ type: "descend" }, view);
  await expect(phone.dialog).toContainText("You won");
  await phone.reload();
  await phone.startNewRun();
  await expect(phone.game).toHaveAttribute("data-depth", "1");
});
