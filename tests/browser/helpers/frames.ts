import type { Page } from "@playwright/test";

/** Counts the frames that the page asks for. Call it before the page opens. */
export async function countFrames(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    const [ask, count] = [window.requestAnimationFrame, { frames: 0 }];
    const requestAnimationFrame = (draw: FrameRequestCallback): number => {
      count.frames++;
      return ask(draw);
    };
    Object.assign(window, { count, requestAnimationFrame });
  });
  return () => page.evaluate<number>("count.frames");
}

/** A browser under test never hides a page, so this only tells the page that it has. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
