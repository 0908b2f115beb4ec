import { expect } from "@playwright/test";
import { audit } from "../helpers/audit.ts";
import { atTheLastWayDown } from "../helpers/cli.ts";
import { speedUpTravel } from "../helpers/key-plan.ts";
import { test } from "../helpers/phone.ts";
import {
  fightCarefully,
  findSituation,
  headForExit,
  offers,
  preview,
  tryOnCopy,
  waitInFights,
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
  await page.emulateMedia({ reducedMotion: "reduce" });
  await phone.open(`?seed=${seed}`);

  let view = await phone.view();
  while (view.phase === "playing") {
    await phone.play(withRun((await phone.save()) ?? "", headForExit), view);
    view = await phone.view();
  }

  const name = view.offer[1]?.name ?? "";
  await expect(phone.dialog).toContainText(view.offer[1]?.text ?? "an offer");
  await page.getByRole("button", { name }).tap();
  await phone.press(`Take ${name}`);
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

test("a fatal wait takes a second tap, its blow and cave are shown, and the run is gone", async ({
  phone,
  page,
}) => {
  const { save, view } = findSituation(
    ({ phase, player }) => phase === "playing" && player.incoming >= player.health,
    { policy: waitInFights },
  );
  await phone.resume(save);

  await phone.press("Rest");
  await phone.awaitSecondTap();
  await expect(phone.game).toHaveAttribute("data-turn", `${view.turn}`);
  await phone.press("Rest");

  await expect(phone.dialog).toContainText("You died");
  await expect(page.locator(".seed")).toHaveText(view.seed);
  const { ending } = withRun(save, (run) => tryOnCopy(run, { type: "wait" }).view);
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
  await phone.reload();
  await phone.press("Begin");
  await expect(phone.game).toHaveAttribute("data-turn", "0");
  expect((await phone.view()).seed).not.toBe(view.seed);
});

test("abandoning takes a second tap, and a new run is then one tap away", async ({ phone }) => {
  await phone.open("?seed=quitter");
  await phone.press("Menu");
  await phone.press("Abandon run");
  await phone.awaitSecondTap();
  await expect(phone.game).toHaveAttribute("data-phase", "playing");
  await phone.press("Abandon run");
  await expect(phone.game).toHaveAttribute("data-phase", "dead");

  await phone.press("New run");
  await expect(phone.dialog).toBeHidden();
  expect((await phone.view()).seed).not.toBe("quitter");
});

test("descending says what is left behind, and any other action takes the question back", async ({
  phone,
  page,
}) => {
  const descend = { type: "descend" } as const;
  const { save, view } = findSituation(
    (view, run) => offers(view, "descend") && !view.player.hunted && preview(run, descend).warning,
  );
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

test("with full hands, an Artifact must be broken before another is taken", async ({
  phone,
  page,
}) => {
  const { save, view } = findSituation((view) => view.phase === "choosing", {
    depth: 10,
    policy: fightCarefully,
  });
  const [broken, taken] = [view.artifacts[0]?.name, view.offer[0]?.name ?? ""];
  await phone.resume(save);
  await page.getByRole("button", { name: taken }).tap();
  await expect(phone.button(`Take ${taken}`)).toBeHidden();

  await phone.press(`Break ${broken}`);
  await phone.awaitSecondTap();
  await phone.press(`Break ${broken}`);
  await phone.press(`Take ${taken}`);

  const held = (await phone.view()).artifacts.map(({ name }) => name);
  expect(held).toContain(taken);
  expect(held).not.toContain(broken);
});

test("the last way down wins, and the win outlasts a reload", async ({ phone }) => {
  const { save, view } = atTheLastWayDown();
  await phone.resume(save);
  await phone.play({ type: "descend" }, view);
  await expect(phone.dialog).toContainText("You won");
  await phone.reload();
  await phone.press("New run");
  await expect(phone.game).toHaveAttribute("data-depth", "1");
});
