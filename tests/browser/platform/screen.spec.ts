import { expect, type Page } from "@playwright/test";
import { arena, holding, knowing, restedUntil, viewOf } from "../helpers/arenas.ts";
import { edited } from "../helpers/edited-saves.ts";
import { layoutFaults } from "../helpers/layout-faults.ts";
import { type Phone, test } from "../helpers/phone.ts";
import { findSituation } from "../helpers/situations.ts";

const SIZES = [
  { width: 390, height: 844 },
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

/** Runs a check at each size of screen, in one page load. */
async function atEachSize(phone: Phone, check: () => Promise<void>, sizes = SIZES): Promise<void> {
  for (const size of sizes) {
    await phone.page.setViewportSize(size);
    await settleLayout(phone);
    await test.step(`at ${size.width}×${size.height}`, check);
  }
}

/** The map hears of a new layout a frame after it is made. */
async function settleLayout(phone: Phone): Promise<void> {
  await phone.page.evaluate(
    () => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))),
  );
  await phone.settle();
}

/** Names whatever is drawn over a point of the map, including notices that taps pass through. */
function coversAt(page: Page, point: { x: number; y: number }): Promise<string[]> {
  return page.locator(".viewport").evaluate((viewport, { x, y }) => {
    const holds = (element: Element): boolean => {
      const box = element.getBoundingClientRect();
      return x > box.left && x < box.right && y > box.top && y < box.bottom;
    };
    const drawn = document.querySelectorAll(
      ".hud :is(button, p, .gauge, .prompt, .guidance, .banner)",
    );
    const over = [...drawn].filter(holds).map((one) => one.textContent);
    return holds(viewport) ? over : ["a bar, or the edge of the screen"];
  }, point);
}

test("the bars and every panel fit, with targets of 44 px", async ({ phone, page }) => {
  await phone.resume(
    findSituation((view) => view.keys.length > 0 && !view.player.hunted, { depth: 10 }).save,
  );
  await atEachSize(phone, async () => {
    expect(await layoutFaults(page)).toEqual([]);
    for (const key of ["Backspace", "i", "h", "v", "l", "Escape", "c", "j"]) {
      await phone.keys(key);
      await expect(phone.dialog).toBeVisible();
      expect(await layoutFaults(page), key).toEqual([]);
      await phone.keys("Escape");
    }
  });
});

test("the log shows only whole sentences", async ({ phone, page }) => {
  await phone.resume(findSituation(({ turn, player }) => turn > 60 && !player.hunted).save);
  await atEachSize(phone, async () => {
    const shown = page.locator(".recent-log span:not([data-cut])");
    await expect(page.locator(".recent-log [data-cut]")).not.toHaveCount(0);
    const [log, first] = [
      await page.getByRole("log").boundingBox(),
      await shown.first().boundingBox(),
    ];
    expect(first?.y).toBeGreaterThanOrEqual((log?.y ?? Infinity) - 1);
  });
});

test("nothing covers an attacker or a wind-up's count, at any size or at 200% text", async ({
  phone,
  page,
}) => {
  const hall = arena(
    ["monster:brood_mother", -1, 0],
    ["monster:stiltspider", 0, 4],
    ["monster:bile_toad", 4, 0],
    ["monster:bile_toad", 0, -4],
  );
  const fight = restedUntil(
    hall,
    ({ creatures }) =>
      creatures.filter(({ intent }) => intent).length > 2 &&
      creatures.some(({ guardian, intent }) => guardian && intent),
  );
  const save = holding(knowing(fight, "parry", "lunge"), "thunder_jar");
  const { creatures, player } = viewOf(save);
  await phone.resume(save);
  const sizes = [...SIZES, { width: 568, height: 320 }];
  const check = async (): Promise<void> => {
    expect(await layoutFaults(page)).toEqual([]);
    const { tile } = await phone.camera();
    for (const body of [player, ...creatures.filter(({ intent }) => intent)]) {
      const { x, y } = await phone.pointOf(body);
      for (const by of [-0.45 * tile, 0.45 * tile]) {
        expect(await coversAt(page, { x: x + by, y: y + by }), `${body.x},${body.y}`).toEqual([]);
      }
    }
    const count = page.locator(".guardian small b");
    await expect(count).toBeInViewport({ ratio: 0.99 });
    const [box, log] = [await count.boundingBox(), await page.locator(".log-row").boundingBox()];
    expect((box?.y ?? Infinity) + (box?.height ?? 0)).toBeLessThanOrEqual(log?.y ?? 0);
  };
  // The longest reason that a dimmed button gives lies over the log throughout.
  await phone.press(/^Lunge,/);
  await expect(page.getByRole("alert")).toContainText("Lunge");
  await atEachSize(phone, check, sizes);

  const harm = phone.button("Rest").locator(".damage-forecast");
  const heightOf = async (): Promise<number> => (await harm.boundingBox())?.height ?? 0;
  const usual = await heightOf();
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await atEachSize(phone, check, sizes);
  expect(await heightOf()).toBeGreaterThan(1.6 * usual);
});

test("the chips give up their names to keep to one row, and then slide", async ({
  phone,
  page,
}) => {
  const curses = { rust: 2, brood: 2, botch: 2, cowbell: 2 };
  const { save } = findSituation(({ player }) => !player.hunted);
  await page.setViewportSize({ width: 1280, height: 800 });
  await phone.resume(edited(save, ({ artifacts }) => Object.assign(artifacts, { curses })));
  const chips = phone.button(/^Curse of/);
  await expect(chips.getByText("Rust")).toBeVisible();

  await page.setViewportSize({ width: 320, height: 568 });
  await expect(chips.getByText("Rust")).toBeHidden();
  await expect(page.locator(".chips")).toHaveCSS("overflow-x", "auto");
  const tops = await chips.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
  expect(tops).toEqual(Array(4).fill(tops[0]));
  await chips.last().scrollIntoViewIfNeeded();
  await expect(chips.last()).toBeInViewport({ ratio: 0.95 });
});

test("large text still fits", async ({ phone, page }) => {
  await phone.open("?seed=large&depth=10");
  await page.addStyleTag({ content: "html { font-size: 150% }" });
  expect(await layoutFaults(page)).toEqual([]);
  await phone.press("Menu");
  expect(await layoutFaults(page)).toEqual([]);
});

test("no frame is drawn while nothing moves", async ({ phone, page }) => {
  await page.clock.install();
  await phone.animate();
  await phone.open("?seed=still");
  await phone.press("Explore");
  const painter = page.workers().find((one) => one.url().includes("map-worker"));
  if (!painter) throw new Error("The map has no worker.");
  const counter = await painter.evaluateHandle(() => {
    const count = { fills: 0 };
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillRect } = prototype;
    prototype.fillRect = function (...box) {
      count.fills++;
      fillRect.apply(this, box);
    };
    return count;
  });
  await page.clock.runFor(10_000);
  // The page's clock does not drive the worker, which is given real time to draw in.
  await painter.evaluate(() => new Promise((resume) => setTimeout(resume, 1000)));
  expect(await counter.jsonValue()).toEqual({ fills: 0 });
  await phone.press("Rest");
  expect((await counter.jsonValue()).fills).toBeGreaterThan(0);
});

test("the buttons stay clear of an address bar, a notch and a home bar", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=notch");
  const insets = { top: 47, bottom: 34 };
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  const height = 844 - 120;
  await page.setViewportSize({ width: 390, height });
  const covered = (): Promise<string[]> =>
    page.getByRole("button").evaluateAll(
      (buttons, [from, to]) =>
        buttons
          .filter((one) => {
            const { top, bottom } = one.getBoundingClientRect();
            return top < from || bottom > to;
          })
          .map((one) => one.ariaLabel ?? one.textContent),
      [insets.top, height - insets.bottom] as const,
    );
  await expect.poll(covered).toEqual([]);
});

test("a double tap does not zoom, and a swipe down is never the browser's", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=thumb");
  const session = await page.context().newCDPSession(page);
  const gestureSourceType = "touch";
  // The browser cancels a touch that it takes for scrolling or for pulling to reload.
  await page.evaluate(() => {
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => (document.title = type), { capture: true, once: true });
    }
  });
  await phone.touch([{ x: 195, y: 250 }], [{ x: 195, y: 550 }]);
  await expect(page).toHaveTitle("pointerup");
  for (const y of [380, 815]) {
    await session.send("Input.synthesizeTapGesture", { x: 195, y, tapCount: 2, gestureSourceType });
  }
  expect(await page.evaluate(() => [visualViewport?.scale, scrollY])).toEqual([1, 0]);
  // Headless Chromium has neither a pull to reload nor Safari's zoom, so these stand in for them.
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
  await expect(phone.game).toHaveCSS("touch-action", "manipulation");
});

test("no turn is spent while the browser has lost the map's canvas", async ({ phone, page }) => {
  await phone.open("?seed=blind");
  await phone.canvas.dispatchEvent("contextlost");
  await phone.press("Rest");
  await expect(page.getByRole("alert")).toContainText("lost the map");
  await phone.canvas.dispatchEvent("contextrestored");
  await expect(page.getByRole("alert")).toBeHidden();
  await phone.press("Rest");
  await expect(phone.game).toHaveAttribute("data-turn", "1");
});
