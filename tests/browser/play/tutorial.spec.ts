import { expect } from "@playwright/test";
import { aboutToBeHit } from "../helpers/arenas.ts";
import { audit } from "../helpers/audit.ts";
import { edited } from "../helpers/edited-saves.ts";
import { speedUpTravel } from "../helpers/key-plan.ts";
import { type Phone, test } from "../helpers/phone.ts";
import { findSituation } from "../helpers/situations.ts";

const MOST_LINES = 80;

/** Taps the tile that the tutorial points out. */
async function tapTaught(phone: Phone): Promise<void> {
  const { x, y } = JSON.parse((await phone.canvas.getAttribute("data-taught")) ?? "");
  await phone.tapTile({ x, y });
}

/** Does as the line says, with nothing but what is lit or pointed out. */
async function obey(phone: Phone, line: string): Promise<void> {
  const { page } = phone;
  const lit = page.locator("button[data-taught]");
  if (!(await lit.isVisible())) return tapTaught(phone);
  await lit.tap();
  await phone.settle();
  if (/Tap Grow/.test(line)) {
    await phone.dialog.locator(".growth button").tap();
    return phone.settle();
  }
  if (/Tap Build/.test(line)) return phone.press(/^Build .*forge/);
  const irrevocable = /break the bell/.test(line) ? phone.button(/^Break /).last() : lit;
  if (irrevocable !== lit) await irrevocable.tap();
  if (!(await page.locator(".confirm").isVisible())) return;
  await phone.awaitSecondTap();
  await irrevocable.tap();
  await phone.settle();
}

test("the tutorial is played by touch on the smallest phone, and carries nothing into the run", async ({
  phone,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await phone.open();
  await audit(phone, "the title");
  await phone.press("Begin");
  await audit(phone, "a lesson");

  const told: string[] = [];
  while (told.length < MOST_LINES && (await phone.save()) === null) {
    const line = await page.locator(".tutorial-lesson p").innerText();
    told.push(line);
    if (!(await page.locator(".cards").isVisible())) await obey(phone, line);
    // The hardest case for the next lesson: no Artifact is chosen.
    else await phone.pick("supper");
  }
  expect(told.join()).toMatch(
    /walk.*key.*door.*dodge.*strike.*Eat.*pit.*Shove.*each other.*Mine.*choice.*Go on.*break the bell.*Grow.*Climb in.*Tap Build.*climb out.*push it.*behind it.*Finish/,
  );

  const view = await phone.view();
  expect(view).toMatchObject({ depth: 1, turn: 0, practice: false, artifacts: [], curses: [] });
  expect([view.pack.gems, view.player.health]).toEqual([0, view.player.max_health]);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(stored["hollowpack:history"]).toBeUndefined();
  expect(stored["hollowpack:profile"]).not.toMatch(/cracked_bell/);
});

test("the first tap is a move; a death or a reload starts again, and a skip is for good", async ({
  phone,
  page,
}) => {
  await phone.open();
  await phone.swipe("south");
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  await expect(phone.button("Begin")).toBeHidden();

  await page.goto("./?mode=text");
  const taught = page.locator(".guidance-line").last();
  await expect(taught).toContainText("“south”");
  for (let lines = 0; lines < MOST_LINES; lines++) {
    const line = await taught.innerText();
    if (/another go/.test(line)) break;
    // It types what it is told to, until there is a blow to stand still in.
    const command = /dodge|attack|stamina/.test(line) ? "rest!" : line.match(/“(.+?)”/)?.[1];
    await phone.write("Command", command ?? "");
  }
  await expect(taught).toContainText("another go");
  expect(await phone.save()).toBeNull();

  await phone.write("Command", "skip");
  await phone.press("Back to the map");
  await phone.abandon();
  await phone.reload();
  await expect(phone.button("Daily run")).toBeVisible();
  await expect(phone.button("Skip the tutorial")).toBeHidden();
});

test("a newcomer can go straight to the daily run", async ({ phone }) => {
  await phone.open();
  await phone.press("Menu");
  await phone.press("Daily run");
  const seed = await phone.dialog.locator(".seed").innerText();
  await phone.dialog.locator("button.primary").tap();
  await expect(phone.dialog).toBeHidden();
  expect(await phone.view()).toMatchObject({ seed, practice: false });
});

test("a seed link goes without it, and its run waits while it is played from the help", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=moth");
  await phone.press("Rest");
  await expect(page.locator(".tutorial-lesson")).toBeHidden();
  const save = await phone.save();

  for (const key of ["Escape", "h"]) await page.keyboard.press(key);
  await phone.press("Play the tutorial");
  await tapTaught(phone);
  await expect(page.locator(".tutorial-lesson")).toContainText("key");
  expect(await phone.save()).toBe(save);

  await phone.press("Skip the tutorial");
  await phone.press("Rest");
  expect(await phone.view()).toMatchObject({ seed: "moth", turn: 2 });
});

test("a tip is told once to a profile", async ({ phone, page }) => {
  await phone.resume(aboutToBeHit());
  const tip = page.locator(".tip");
  const restUntil = async (selector: string): Promise<void> => {
    await expect(async () => {
      await phone.press("Rest");
      expect(await page.locator(selector).count()).toBeGreaterThan(0);
    }).toPass({ intervals: [0] });
  };
  await restUntil(".tip");
  const told = await tip.innerText();

  await phone.reload();
  await restUntil(".damage-forecast");
  expect(await tip.allInnerTexts()).not.toContain(told);
});

test("a tip gives way to the whole map", async ({ phone, page }) => {
  const { save } = findSituation(
    ({ player, creatures }) => !player.hunted && creatures.length === 0,
  );
  await phone.resume(
    edited(save, ({ artifacts }) => Object.assign(artifacts, { curses: { rust: 500 } })),
  );
  await expect(async () => {
    await phone.press("Rest");
    expect(await page.locator(".viewport > .tip").count()).toBe(1);
  }).toPass({ intervals: [0] });

  await phone.press("Map");
  await expect(page.locator(".tip")).toBeHidden();
  await phone.press("Map");
  await expect(page.locator(".tip")).toBeVisible();
});

test("a tip waits for a walk to stop", async ({ phone, page }) => {
  await phone.open("?seed=fern");
  const toldWhileWalking = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const game = document.querySelector(".hollowpack:has(.tip)");
          if (game) resolve(game.getAttribute("data-travelling"));
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await expect(async () => {
    await phone.press("Explore");
    await expect(phone.game).toHaveAttribute("data-travelling", "false");
    expect(await page.locator(".tip").count()).toBe(1);
  }).toPass({ intervals: [0] });
  expect(await toldWhileWalking).toBe("false");
});

test("someone who taps Explore whenever no fight is on is told what to do once it has nowhere to go", async ({
  phone,
  page,
}) => {
  await page.addInitScript(speedUpTravel);
  await phone.open();
  await phone.press("Begin");
  await expect(async () => {
    const line = await page.locator(".tutorial-lesson p").innerText();
    if (await phone.button("Blaze").isVisible()) await obey(phone, line);
    else await phone.press("Explore");
    expect(await phone.button(/^Descend/).isVisible()).toBe(true);
  }).toPass({ intervals: [0] });
  await expect(page.locator(".tutorial-lesson")).not.toContainText("Explore");
});

test("notes, aliases, the prompt and the map's setting outlast the tutorial", async ({
  phone,
  page,
}) => {
  await page.goto("./?mode=text");
  for (const line of ["note kept", "alias zz note aliased", "prompt mine>", "map off"]) {
    await phone.write("Command", line);
  }
  expect(await phone.save()).toBeNull();
  await page.reload();
  for (const line of ["zz", "skip", "look"]) await phone.write("Command", line);
  await expect(page.locator(".status-line")).toHaveText("mine>");
  await expect(page.locator(".text-map")).toHaveCount(0);
  await phone.button("Menu").tap();
  await phone.keys("j", "2");
  await expect(phone.dialog.locator(".note span")).toHaveText(["aliased", "kept"]);
});

test("the tutorial is played to its end in text mode, by typing what each lesson quotes", async ({
  phone,
  page,
}) => {
  await page.goto("./?mode=text");
  const typed: string[] = [];
  while (typed.length < MOST_LINES && (await phone.save()) === null) {
    const line = await page.locator(".guidance-line").last().innerText();
    const quoted = line.match(/“(.+?)”/)?.[1] ?? "";
    typed.push(quoted);
    await phone.write("Command", `${quoted}!`);
  }
  expect(typed.join()).toMatch(/break bell.*push south,go \d+,\d+,push east,push east.*down$/);
});
