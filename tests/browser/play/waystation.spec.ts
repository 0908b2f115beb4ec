import { expect } from "@playwright/test";
import * as core from "../../../pkg/hollowpack.js";
import { audit } from "../helpers/audit.ts";
import { atWaystation, beside, edited, huntingFort, played } from "../helpers/edited-saves.ts";
import { test } from "../helpers/phone.ts";
import { moveOf, withRun } from "../helpers/situations.ts";

const walkTo = ({ x, y }: core.Pos): core.Action => ({ type: "travel", x, y });

/**
 * Finds the first thing of a kind whose talk satisfies `wanted`,
 * and gives the save with that talk closed.
 */
function approach(
  save: string,
  kind: core.ThingKind,
  wanted: (talk: core.TalkView) => boolean,
): { thing: core.ThingView; save: string } {
  for (const thing of withRun(save, (_, { things }) => things.filter((one) => one.kind === kind))) {
    const talking = played(save, walkTo(thing));
    const talk = withRun(talking, (_, view) => view.talk);
    if (talk && wanted(talk)) return { thing, save: played(talking, { type: "end_talk" }) };
  }
  throw new Error(`No ${kind} has the talk wanted.`);
}

test("an adventurer is hired, walked past, ordered and dismissed", async ({ phone }) => {
  const { thing, save } = approach(atWaystation(4), "recruit", ({ accept }) => !accept?.obstacle);
  await phone.resume(save);
  await phone.press("People");
  await audit(phone, "the recruits");
  await phone.press(new RegExp(`^${thing.name}`, "i"));
  await phone.press(`Hire the ${thing.name}`);
  await expect(phone.dialog.locator(".balance")).toBeVisible();
  await phone.press(`Hire the ${thing.name}`);
  const [companion] = (await phone.view()).company;
  if (!companion?.at) throw new Error("Nobody has joined.");

  await phone.tapTile(companion.at);
  await expect(phone.dialog).toBeHidden();
  expect((await phone.view()).player).toMatchObject({ ...companion.at });

  await phone.press(new RegExp(`^Your ${thing.name}`));
  await phone.press("Stay");
  expect((await phone.view()).company[0]?.order).toBe("stay");
  await audit(phone, "a companion");
  await phone.press(companion.dismiss.label);
  await phone.awaitSecondTap();
  await phone.press(companion.dismiss.label);
  await expect(phone.dialog).toBeHidden();
  expect((await phone.view()).company).toEqual([]);
});

test("a wage is paid in the goods that the player picks", async ({ phone }) => {
  const goods = edited(atWaystation(4), ({ pack }) => {
    pack.items = [
      { kind: "war_pick", left: 20 },
      { kind: "flint", left: 8 },
      { kind: "hardtack", left: 5 },
    ];
  });
  const { thing, save } = approach(goods, "recruit", ({ accept }) => !accept?.obstacle);
  await phone.resume(played(save, walkTo(thing)));
  const wage = (await phone.view()).talk?.wage ?? 0;
  await phone.press(`Hire the ${thing.name}`);
  await audit(phone, "a wage");
  for (let flint = 0; flint < wage; flint++) await phone.press(/^Offer less.*flint/);
  const biscuits = Math.ceil(wage / 2);
  for (let count = 0; count < biscuits; count++) await phone.press(/^Offer more.*hardtack/);
  await phone.press(`Hire the ${thing.name}`);

  const { company, pack } = await phone.view();
  expect(company).toHaveLength(1);
  expect(pack.items.map(({ id, count }) => [id, count])).toEqual([
    ["war_pick", 1],
    ["flint", 8],
    ["hardtack", 5 - biscuits],
  ]);
});

test("the briefing leaves a player at the top of a waystation in sight", async ({
  phone,
  page,
}) => {
  await phone.resume(played(atWaystation(4), { type: "wait" }));
  const { player, map } = await phone.view();
  expect(player.y).toBeLessThan(map.height / 4);

  const briefing = page.getByRole("note", { name: "Where you left off" });
  await expect(briefing).toContainText("before depth 4");
  expect((await briefing.boundingBox())?.y).toBeGreaterThan((await phone.pointOf(player)).y + 44);
});

test("a bounty is taken from the warden, and stays in view", async ({ phone, page }) => {
  await phone.resume(atWaystation(4));
  const { place } = await phone.view();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(place.name);
  await audit(phone, "a waystation");
  await phone.press("People");
  await phone.press(/^warden/i);
  await audit(phone, "a talk");
  await phone.press("What is the job?");
  await phone.press("I will do it.");
  await phone.press("Close");
  await phone.press("Bounty");
  await audit(phone, "the bounty");
  await expect(phone.dialog).toContainText((await phone.view()).bounty?.text ?? "a bounty");
});

test("the suggested offer for a ware is changed, refused, mended and dealt", async ({
  phone,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const { thing, save } = approach(atWaystation(4), "person", ({ name }) => name === "Trader");
  await phone.resume(save);
  await phone.tapTile(thing);
  await phone.press("Show me.");
  await audit(phone, "the wares");
  const before = await phone.view();
  const [ware] = before.talk?.wares ?? [];
  const offer = withRun((await phone.save()) ?? "", (run) =>
    core.read(run, { type: "barter", ware: 0 }),
  );
  if (!ware || offer.type !== "barter") throw new Error("The trader has nothing.");
  await page.locator(".wares button").first().tap();
  const balance = phone.dialog.locator(".balance");
  await expect(balance).toContainText(`You offer ${offer.offered}.`);
  await audit(phone, "barter");

  await phone
    .button(/^Offer less/)
    .first()
    .tap();
  await phone.press(offer.deal.label);
  await expect(phone.dialog.getByRole("alert")).toBeVisible();
  await phone
    .button(/^Offer more/)
    .first()
    .tap();
  await phone.press(offer.deal.label);
  const after = await phone.view();
  expect(after.talk?.wares).toHaveLength((before.talk?.wares.length ?? 0) - 1);
  expect(after.pack.items.map(({ id }) => id)).toContain(ware.item.id);
});

test("a fort's cannon is seized, and fired at the garrison", async ({ phone }) => {
  await phone.resume(beside(huntingFort(), "cannon"));
  const { creatures, player } = await phone.view();
  const cannon = creatures.find(
    ({ seizable, x, y }) => seizable && Math.hypot(x - player.x, y - player.y) === 1,
  );
  if (!cannon) throw new Error("No cannon is at hand.");
  await phone.tapTile(cannon);
  const manned = await phone.view();
  expect(manned.player).toMatchObject({ x: cannon.x, y: cannon.y });

  const [target] = moveOf(manned, "fire").targets;
  if (!target) throw new Error("The cannon has nothing to fire at.");
  const victim = manned.creatures.find(({ x, y }) => x === target.x && y === target.y);
  await phone.play(target.action, manned);
  const left = (await phone.view()).creatures.find(({ id }) => id === victim?.id)?.health ?? 0;
  expect(left).toBeLessThan(victim?.health ?? 0);
});
