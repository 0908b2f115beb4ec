import { expect, type Page, test } from "@playwright/test";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).tap();
const cavePath = (page: Page) => page.locator(".cave-map .walls").getAttribute("d");

/** Taps a place on the zoomed-out map. */
async function travelTo(page: Page, tile: { x: number; y: number }): Promise<void> {
  const canvas = page.locator("canvas");
  await press(page, "Map");
  await expect(canvas).toHaveAttribute("data-moving", "false");
  const position = await canvas.evaluate(({ dataset }, { x, y }) => {
    const size = Number(dataset.tile);
    return { x: Number(dataset.left) + x * size, y: Number(dataset.top) + y * size };
  }, tile);
  await canvas.tap({ position });
}

/** The middle of a key or a door on the plan, in tiles. */
function placeOnPlan(page: Page, part: "key" | "door"): Promise<{ x: number; y: number }> {
  return page
    .locator(`.cave-map .${part} .figure`)
    .first()
    .evaluate((glyph: SVGPathElement) => {
      const { x, y } = new DOMPoint(256, 256).matrixTransform(
        glyph.transform.baseVal.consolidate()?.matrix,
      );
      return { x, y };
    });
}

test("the seed and the size decide the cave, and travel in its address", async ({ page }) => {
  await page.goto("tester/?seed=moss&size=4");
  await expect(page.locator(".tree .key")).toHaveCount(3);
  const first = await cavePath(page);

  await page.getByLabel("Size").selectOption("12");
  await page.getByLabel("Seed").fill("fern");
  for (const marks of [".tree .key", ".tree .door", ".cave-map .key", ".cave-map .door"]) {
    await expect(page.locator(marks)).toHaveCount(11);
  }
  await expect(page).toHaveURL(/seed=fern&size=12/);
  const second = await cavePath(page);
  expect(second).not.toBe(first);

  await page.reload();
  expect(await cavePath(page)).toBe(second);
});

test("a size out of range is explained, and can be put right", async ({ page }) => {
  for (const size of ["1", "13", "2.5", "big"]) {
    await page.goto(`tester/?size=${size}`);
    await expect(page.getByRole("alert")).toContainText("from 2 to 12 rooms");
  }
  await page.getByLabel("Size").selectOption("3");
  await expect(page.locator(".tree .key")).toHaveCount(2);
});

test("gen() is stepped from the root to the goal, with doors filling and emptying", async ({
  page,
}) => {
  await page.goto("tester/?seed=7&size=4");
  await press(page, "Restart");
  await expect(page.getByRole("status")).toContainText("starts at the root");
  await expect(page.locator(".key, .door")).toHaveCount(0);

  const lists = new Set<string | null>();
  const slider = page.getByRole("slider");
  for (let count = 1; count <= Number(await slider.getAttribute("max")); count++) {
    await press(page, "Step");
    await expect(slider).toHaveValue(`${count}`);
    lists.add(await page.locator("code").textContent());
  }
  expect([...lists].some((list) => /\['\d+'/.test(list ?? ""))).toBe(true);
  await expect(page.locator("code")).toHaveText("doors = []");
  await expect(page.getByRole("status")).toContainText("it is the goal");
  await expect(page.locator(".tree .door")).toHaveCount(3);
});

test("a door refuses without its key, the key is taken once, and the last room wins", async ({
  page,
}) => {
  await page.goto("tester/?seed=7&size=2");
  const [key, door] = [await placeOnPlan(page, "key"), await placeOnPlan(page, "door")];
  const held = page.getByRole("list", { name: "Keys held" }).getByRole("listitem");
  await press(page, "Walk it");

  await travelTo(page, door);
  await expect(page.getByRole("status")).toContainText(/needs the \w+ key/);
  await expect(page.locator(".tree .door")).toHaveAttribute("data-spent", "false");

  await travelTo(page, key);
  await expect(held).toHaveCount(1);
  await expect(page.locator(".tree .key")).toHaveAttribute("data-spent", "true");

  await travelTo(page, door);
  await expect(page.locator(".tree .door")).toHaveAttribute("data-spent", "true");
  await expect(held).toHaveCount(0);

  const win = page.getByRole("heading", { name: "YOU WIN" });
  const explore = page.getByRole("button", { name: "Explore", exact: true });
  await expect(async () => {
    // The win can disable the button at any moment, so a tap must give up and not wait for it.
    if (!(await win.isVisible())) await explore.tap({ timeout: 2000 });
    await expect(win).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test("a look at gen() keeps the walk, and a look at the walk keeps the step", async ({ page }) => {
  await page.goto("tester/?seed=7&size=2");
  const key = await placeOnPlan(page, "key");
  const held = page.getByRole("list", { name: "Keys held" }).getByRole("listitem");
  await press(page, "Restart");
  await press(page, "Step");
  await press(page, "Walk it");
  await travelTo(page, key);
  await expect(held).toHaveCount(1);

  await press(page, "gen()");
  await expect(page.getByRole("slider")).toHaveValue("1");
  await press(page, "Walk it");
  await expect(held).toHaveCount(1);
  await expect(page.locator(".tree .key")).toHaveAttribute("data-spent", "true");

  await press(page, "Start again");
  await expect(held).toHaveCount(0);
  await travelTo(page, key);
  await expect(held).toHaveCount(1);
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 320, height: 568 },
  { width: 844, height: 390 },
]) {
  test(`every label is 12 px or more at ${viewport.width}×${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const rooms of [2, 5, 12]) {
      await page.goto(`tester/?seed=moss&size=${rooms}`);
      await expect(page.locator(".cave .label")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".tree g:has(> .current) > text")).toBeInViewport({ ratio: 0.95 });
      const sizes = await page.locator("svg text, .label, small").evaluateAll((labels) =>
        labels.map((label) => {
          const scale = label instanceof SVGTextElement ? (label.getScreenCTM()?.a ?? 0) : 1;
          return Number.parseFloat(getComputedStyle(label).fontSize) * scale;
        }),
      );
      expect(sizes.length).toBeGreaterThan(rooms);
      expect(Math.min(...sizes)).toBeGreaterThan(11.95);
    }
  });
}

test("the seed is not autocorrected, and letter keys walk on a Russian layout", async ({
  page,
}) => {
  await page.goto("tester/?seed=7&size=2");
  const seed = page.getByLabel("Seed");
  await expect(seed).toHaveAttribute("autocorrect", "off");
  await press(page, "Walk it");
  await expect(page.locator("canvas")).toHaveAttribute("data-moving", "false");
  const taken = await page.evaluate(() => {
    const typed = new KeyboardEvent("keydown", { key: "в", code: "KeyD", cancelable: true });
    document.dispatchEvent(typed);
    return typed.defaultPrevented;
  });
  expect(taken).toBe(true);
});
