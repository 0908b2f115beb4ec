import { expect } from "@playwright/test";
import { findSituation } from "../helpers/situations.ts";
import { policyViolations, test } from "../helpers/web-host.ts";

test("every page works under a sub-path and a strict policy, and asks nobody else", async ({
  phone,
  page,
  host,
}) => {
  const refused = policyViolations(page);
  const strays: string[] = [];
  page.on("request", (request) => {
    if (!request.url().startsWith(host.address)) strays.push(request.url());
  });
  page.on("response", (response) => response.ok() || strays.push(response.url()));

  await phone.open("?seed=anywhere");
  await phone.press("Rest");
  await phone.press("Menu");
  await expect(phone.dialog).toBeVisible();
  await page.goto("./tester/");
  await expect(page.locator("svg").first()).toBeVisible();
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  await page.goto("./example/");
  await expect(page.locator("#from-element")).toContainText('"seed": "lantern"');
  await expect(page.locator("#from-frame")).toContainText('"seed": "glowcap"');
  expect([refused, strays]).toEqual([[], []]);
});

test("the page has something to read before the wasm comes, and says if it never does", async ({
  page,
  host,
}) => {
  let drop: (() => void) | undefined;
  host.intercept = (path, response) => {
    if (path.endsWith(".wasm")) drop = () => response.writeHead(503).end();
    return path.endsWith(".wasm");
  };
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Hollowpack" })).toBeVisible();
  await expect(page.getByRole("link")).toBeHidden();
  await expect.poll(() => drop).toBeDefined();
  drop?.();
  await expect(page.getByRole("alert")).toContainText("could not load");
});

test("a new run starts without the panels or the later figures, and says when a panel is lost", async ({
  phone,
  page,
  host,
}) => {
  host.intercept = (path, response) => {
    const isLate = /\/(later|current-panel)-/.test(path);
    if (isLate) response.writeHead(503).end();
    return isLate;
  };
  await phone.open("?seed=7");
  await phone.press("Rest");
  await phone.press("Menu");
  await expect(page.getByRole("alert")).toContainText("has not arrived");

  host.intercept = () => false;
  await Promise.all([page.waitForEvent("load"), phone.button("Reload").tap()]);
  await phone.press("Menu");
  await expect(phone.dialog).toBeVisible();
  await expect(phone.game).toHaveAttribute("data-turn", "1");
});

test("keys typed ahead of a slow panel reach it", async ({ phone, page }) => {
  let release = (): void => {};
  const typed = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/current-panel-/, (route) => typed.then(() => route.continue()));
  await phone.open("?seed=7");
  for (const key of ["Escape", "h"]) await page.keyboard.press(key);
  release();
  await expect(page.getByRole("dialog", { name: "How to play" })).toBeVisible();
});

test("a host that forbids workers still gets its terrain painted", async ({
  phone,
  page,
  host,
}) => {
  const picture = async (): Promise<number> => {
    await phone.open("?seed=7");
    return phone.canvas.evaluate((canvas: HTMLCanvasElement) => {
      // A canvas that a worker draws on can be read only through a copy.
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy?.drawImage(canvas, 0, 0);
      const pixels = copy?.getImageData(0, 0, canvas.width, canvas.height);
      return pixels?.data.reduce((sum, level, index) => sum + (index % 4 < 3 ? level : 0), 0) ?? 0;
    });
  };
  const mapWorkers = (): unknown[] =>
    page.workers().filter((one) => /(map|terrain)-worker/.test(one.url()));
  const byWorker = await picture();
  expect(mapWorkers()).toHaveLength(2);
  host.headers["Content-Security-Policy"] += "; worker-src 'none'";
  expect((await picture()) / byWorker).toBeCloseTo(1, 2);
  expect(mapWorkers()).toHaveLength(0);
});

test("a resumed run is first shown with its own figures", async ({ phone, page }) => {
  await page.addInitScript(() => {
    // Without this, the idle timer would fetch the remaining figures anyway.
    const start = window.setTimeout;
    Object.assign(window, { setTimeout: (act: () => void, ms = 0) => ms > 999 || start(act, ms) });
  });
  await phone.resume(findSituation((view) => view.phase === "choosing").save);
  const outlines = await page
    .locator(".card .icon path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d") ?? ""));
  expect(outlines.length).toBeGreaterThan(1);
  expect(outlines.filter((outline) => outline.startsWith("M256 56 456 256"))).toEqual([]);
});
