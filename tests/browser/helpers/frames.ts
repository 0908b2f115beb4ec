import type { Page } from "@playwright/test";

/** Counts the frames that the page and the map's worker ask for. Call it before the page opens. */
export async function countFrames(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(startCounting);
  const counting = page
    .waitForEvent("worker", { predicate: (one) => one.url().includes("map-worker"), timeout: 0 })
    .then(async (worker) => {
      await worker.evaluate(startCounting);
      return worker;
    });
  return async () => {
    // The delay lets the worker take the commands that are already on their way to it.
    const inWorker = await (await counting).evaluate<number>(
      "new Promise((resolve) => setTimeout(() => resolve(count.frames), 300))",
    );
    return inWorker + (await page.evaluate<number>("count.frames"));
  };
}

function startCounting(): void {
  const [ask, count] = [globalThis.requestAnimationFrame, { frames: 0 }];
  const requestAnimationFrame = (draw: FrameRequestCallback): number => {
    count.frames++;
    return ask(draw);
  };
  Object.assign(globalThis, { count, requestAnimationFrame });
}

/** A browser under test never hides a page, so this only tells the page that it has. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
