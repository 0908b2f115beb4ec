import { expect } from "@playwright/test";
import { viewOf } from "../helpers/arenas.ts";
import { audit } from "../helpers/audit.ts";
import { atWaystation, onTheWays, played } from "../helpers/edited-saves.ts";
import { test } from "../helpers/phone.ts";
import { preview, withRun } from "../helpers/situations.ts";

test("one tap on a card takes that way, and home, the cave and the journal say where it led", async ({
  phone,
  page,
}) => {
  const save = onTheWays();
  const cards = viewOf(save).ways.map(({ card }) => card);
  await phone.resume(save);
  await phone.press("Choose a way");
  await expect(page.locator(".way")).toContainText(cards.map(({ name }) => name));
  await expect(phone.dialog).toContainText(
    withRun(save, (run) => preview(run, { type: "descend" }).warning) ?? "a warning",
  );
  await audit(phone, "the ways");
  await phone.press("Not yet");
  expect(await phone.save()).toBe(save);

  await phone.takeWay(1);
  await expect(phone.game).toHaveAttribute("data-phase", "choosing");
  await expect(phone.button(/^Ahead/)).toContainText(cards[1]?.name ?? "a sign");
  await audit(phone, "home");
  await phone.pick("supper");
  await phone.press("Go on");

  const { name = "a place", text = "" } = (await phone.view()).place.destination ?? {};
  await phone.press(`This place: ${name}`);
  await expect(phone.dialog).toContainText(text);
  await phone.keys("Escape", "j");
  await phone.openTab("Lore");
  await expect(phone.dialog).toContainText(new RegExp(`${cards[1]?.name}.*${name}`));
  await expect(phone.dialog).not.toContainText(cards[0]?.name ?? "");
});

test("no walk, Explore or double tap goes down a way, and a tip tells of them", async ({
  phone,
  page,
}) => {
  const save = onTheWays();
  const [first, second] = viewOf(save).ways;
  if (!first || !second) throw new Error("There are not two ways.");
  await phone.resume(save);
  await phone.doubleTap(phone.button("Choose a way"));
  await phone.press("Close");
  await phone.press("Rest");
  await expect(page.locator(".tip")).toContainText("Two ways down");

  await phone.tapTile(second);
  expect((await phone.view()).player).toMatchObject({ x: second.x, y: second.y });
  await phone.tapTile(second);
  await expect(page.getByRole("dialog", { name: "Which way?" })).toBeVisible();
  await phone.keys("g", "g", "Escape", "x");
  await phone.settle();
  expect(await phone.view()).toMatchObject({ phase: "playing", depth: 1 });
});

test("a waystation offers two networks, on the smallest screens too", async ({ phone, page }) => {
  const arrived = atWaystation(4);
  const [way, other] = viewOf(arrived).ways;
  if (!way || !other) throw new Error("The waystation has not two ways.");
  await phone.resume(played(arrived, { type: "travel", x: way.x, y: way.y }));
  await phone.press("Choose a way");
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ] as const) {
    await page.setViewportSize({ width, height });
    await audit(phone, `the networks at ${width}`);
  }
  await phone.keys("2");
  await expect(phone.dialog).toBeHidden();
  expect((await phone.view()).place).toMatchObject({ network: other.leads_to, waystation: null });
});

test("a short descent counts its caves, and a double tap takes only one of its two offers", async ({
  phone,
  page,
}) => {
  await phone.resume(onTheWays({ short: true }));
  await expect(page.locator(".place")).toContainText("Cave 1 of 5");
  await phone.takeWay(0);
  await phone.home.locator(".supper").tap();
  await phone.doubleTap(phone.button(/^Have supper/));
  await expect(phone.button("Tap a card")).toBeDisabled();
  await phone.pick(0);
  await phone.press("Go on");
  await expect(page.locator(".place")).toContainText("Cave 2 of 5");
});
