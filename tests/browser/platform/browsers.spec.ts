// What phones and their browsers do that a desktop's does not.

import { expect, type Page } from "@playwright/test";
import { test } from "../helpers/phone.ts";
import { findSituation, waitInFights } from "../helpers/situations.ts";

test("Back closes one layer at a time, and then leaves", async ({ phone, page }) => {
  const back = (): Promise<void> => page.evaluate(() => history.back());
  await page.goto("./licences.txt");
  await phone.open("?seed=first");
  await phone.abandon();
  await phone.startNewRun();
  await phone.press("Menu");
  await phone.press("Past runs");
  await phone.press(/gave up/);
  await back();
  await expect(phone.button(/gave up/)).toBeVisible();
  await back();
  await expect(phone.dialog).toBeHidden();

  await phone.keys("i");
  await phone.press("Close");
  await phone.keys("j");
  await phone.reload();
  await back();
  await expect(page).toHaveURL(/licences/);
});

test("Back keeps your run against a link, which a reload then does not press again", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=mine");
  await phone.open("?seed=theirs");
  await expect(phone.dialog).toContainText("Replace your run?");
  await page.evaluate(() => history.back());
  await expect(phone.dialog).toBeHidden();
  await expect(page).toHaveURL(/\/$/);
  await phone.reload();
  await expect(phone.dialog).toBeHidden();
  expect((await phone.view()).seed).toBe("mine");
});

test("a seed, a command and an import are not autocorrected", async ({ phone, page }) => {
  for (const keys of [
    ["Escape", "n"],
    ["Escape", "i"],
    ["Escape", "t"],
  ]) {
    await phone.open("?seed=teh");
    await phone.keys(...keys);
    await expect(page.getByRole("textbox")).toHaveAttribute("autocorrect", "off");
  }
});

test("letter keys work on a Russian layout", async ({ phone, page }) => {
  await phone.open("?seed=кириллица");
  const devtools = await page.context().newCDPSession(page);
  const press = (key: string, code: string): Promise<unknown> =>
    devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await press("ю", "Period");
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  await press("Ш", "KeyI");
  await expect(phone.dialog).toContainText("Magic Backpack");
});

/**
 * Changes the page as Chrome's translation does, later additions included.
 * It translates into capitals.
 */
function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    const pass = (): void => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (text.parentElement?.closest("font") || !text.parentElement?.translate) continue;
        const font = document.createElement("font");
        font.textContent = text.data.toUpperCase();
        text.replaceWith(font);
      }
    };
    pass();
    new MutationObserver(pass).observe(document.body, { childList: true, subtree: true });
  });
}

test("a translated page stays true, to the last blow", async ({ phone, page }) => {
  const { save, view } = findSituation(({ player }) => player.incoming >= player.health, {
    policy: waitInFights,
  });
  await phone.resume(save);
  await translate(page);
  const health = page.locator(".vitals .health .track > span");
  await expect(health.locator("font")).toHaveText(`${view.player.health} / 20`);
  await phone.keys(".");
  await phone.awaitSecondTap();
  await phone.keys(".");
  await expect(phone.dialog).toContainText("YOU DIED");
  await expect(health).toHaveText("0 / 20");

  await phone.keys("n", "n", "Escape");
  await expect(health).toHaveText("20 / 20");
  await expect(page.locator(".seed")).toHaveText((await phone.view()).seed);
  await phone.keys("Escape", ".");
  const said = (): Promise<string> => page.locator(".hud").innerText();
  const translated = await said();
  expect(translated).toContain("EXPLORE");
  expect(translated).not.toMatch(/[a-z]/);
});

test("files that did not arrive are asked for again", async ({ phone, page }) => {
  const lazy = /assets\/(current-panel|later|tip-triggers|speaker)-/;
  const arrived = new Set<string>();
  page.on("response", (response) => void arrived.add(lazy.exec(response.url())?.[1] ?? ""));
  // Every script that the HTML does not name is blocked, so that the imports of a lazy chunk fail
  // too. The map's worker is let through, because like the wasm it is fetched before play.
  const html = await (await page.request.get("./")).text();
  const isLate = ({ pathname }: URL): boolean =>
    /assets\/.*\.js$/.test(pathname) &&
    !html.includes(pathname) &&
    !pathname.includes("map-worker");
  await page.route(isLate, (route) => route.abort());
  await phone.open("?seed=tunnel");
  await phone.button("Menu").tap();
  await expect(page.getByRole("alert")).toContainText("has not arrived");
  await phone.press("Close");
  await phone.press("Rest");
  await phone.button("Menu").tap();

  await page.unroute(isLate);
  await phone.press("Try again");
  await phone.press("Close");
  await phone.press("Rest");
  await expect
    .poll(() => [...arrived].sort())
    .toEqual(["", "current-panel", "later", "speaker", "tip-triggers"]);
  await phone.keys("j");
  await expect(phone.dialog).toContainText("Loose ends");
});

test("a map whose script did not arrive is announced, and comes with a reload", async ({
  phone,
  page,
}) => {
  const drawing = /assets\/(map-worker|painter)-/;
  await page.route(drawing, (route) => route.abort());
  await page.goto("./?seed=tunnel");
  await expect(page.getByText("The browser has lost the map")).toBeVisible();

  await page.unroute(drawing);
  await phone.open("?seed=tunnel");
  await expect(page.getByText("The browser has lost the map")).toBeHidden();
});

for (const [lacking, sentence] of [
  ["DecompressionStream", /too old.*Safari 16\.4/],
  ["WebAssembly", /needs WebAssembly/],
] as const) {
  test(`a browser without ${lacking} is told so on every page`, async ({ phone: { page } }) => {
    await page.addInitScript((name) => void Reflect.deleteProperty(window, name), lacking);
    for (const path of ["./", "./designer/", "./designer/play/", "./tester/", "./example/"]) {
      await page.goto(path);
      await expect(page.getByRole("alert").first()).toHaveText(sentence);
    }
  });
}
