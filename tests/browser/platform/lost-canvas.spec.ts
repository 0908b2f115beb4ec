// The browser's graphics process dies, as it does on a phone that is short of memory.

import { expect, type Locator } from "@playwright/test";
import config from "../../../playwright.config.ts";
import { corridor, test } from "../helpers/designer.ts";
import { findSituation } from "../helpers/situations.ts";

// Only a canvas that is drawn by a graphics process can be lost, so this imitates one in software.
// That is slow for each pixel, so the screen is the smallest.
test.use({
  viewport: { width: 320, height: 568 },
  launchOptions: {
    ...config.use?.launchOptions,
    args: [
      "--disable-quic",
      "--enable-gpu",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--ignore-gpu-blocklist",
      "--enable-gpu-rasterization",
    ],
  },
});

/** A coarse copy of a canvas. */
function pixelsOf(canvas: Locator): Promise<number[]> {
  return canvas.evaluate((source: HTMLCanvasElement) => {
    const ctx = new OffscreenCanvas(60, 120).getContext("2d", { willReadFrequently: true });
    ctx?.drawImage(source, 0, 0, 60, 120);
    return [...(ctx?.getImageData(0, 0, 60, 120).data ?? [])];
  });
}

async function expectToSurvive(canvas: Locator): Promise<void> {
  const before = await pixelsOf(canvas);
  expect(new Set(before).size).toBeGreaterThan(50);
  await canvas.evaluate((one) => {
    one.addEventListener("contextrestored", () => Object.assign(window, { restored: true }));
  });
  const page = canvas.page();
  const session = await page.context().browser()?.newBrowserCDPSession();
  await session?.send("Browser.crashGpuProcess");
  await page.waitForFunction("window.restored");
  const changed = async (): Promise<number> =>
    (await pixelsOf(canvas)).filter((byte, index) => Math.abs(byte - (before[index] ?? 0)) > 60)
      .length;
  // A read waits behind all that the imitated GPU has queued, which is slow on a busy machine.
  await expect.poll(changed, { timeout: 60_000 }).toBeLessThan(6);
}

test("the map comes back whole", async ({ phone }) => {
  await phone.resume(findSituation(({ marks }) => marks.length > 0).save);
  await expectToSurvive(phone.canvas);
});

test("the designer's drawing comes back whole", async ({ author }) => {
  await author.beginWith(corridor("hall"));
  await expectToSurvive(author.canvas);
});
