// The whole browser is killed, with its data on a real disk.

import { type BrowserContext, chromium, expect, test } from "@playwright/test";
import { Phone } from "../helpers/phone.ts";

/** Chromium first writes localStorage five seconds after it changes, and then less and less often. */
const FIRST_WRITE_MS = 6500;

async function launch(): Promise<[BrowserContext, Phone]> {
  const { launchOptions, baseURL, viewport } = test.info().project.use;
  const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), {
    ...launchOptions,
    baseURL,
    viewport,
    hasTouch: true,
    serviceWorkers: "block",
    reducedMotion: "reduce",
  });
  return [context, new Phone(await context.newPage())];
}

/** Every process goes at once, as when a phone ends the app, so that none can write on its way out. */
async function kill(context: BrowserContext, { page }: Phone): Promise<void> {
  // A reader waits for every write that was begun before it.
  await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("hollowpack-saves").onsuccess = ({ target }) => {
          const { result } = target as IDBOpenDBRequest;
          result.transaction("values").objectStore("values").count().onsuccess = done;
        };
      }),
  );
  const session = await context.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  const closed = context.waitForEvent("close");
  for (const { id } of processInfo) process.kill(id, "SIGSTOP");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await closed;
}

test("a killed browser loses no turn, and revives no dead run", async () => {
  let [context, phone] = await launch();
  await phone.open("?seed=mortal");
  await phone.press("Rest");
  await phone.page.waitForTimeout(FIRST_WRITE_MS);
  await phone.keys(".", ".", ".");
  await expect(phone.game).toHaveAttribute("data-turn", "4");
  await phone.awaitPendingWork();
  await kill(context, phone);

  [context, phone] = await launch();
  await phone.open();
  await expect(phone.game).toHaveAttribute("data-turn", "4");
  await phone.abandon();
  await kill(context, phone);

  [context, phone] = await launch();
  await phone.open();
  await expect(phone.button("Begin")).toBeVisible();
  await phone.keys("Escape", "r");
  await expect(phone.dialog.getByText(/gave up.*4 turns/)).toHaveCount(1);
  await context.close();
});

test("the second copy goes on after the browser closes its connection", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      Object.assign(window, { database: this });
      return transaction.apply(this, given);
    };
  });
  const phone = new Phone(page);
  await phone.open("?seed=asleep");
  const old = await page.evaluate(() => ({ ...localStorage }));
  await page.evaluate("database.close(), (database = null)");
  await phone.press("Rest");
  await page.waitForFunction("database");
  await page.evaluate((values) => void Object.assign(localStorage, values), old);
  await phone.reload();
  await expect(phone.game).toHaveAttribute("data-turn", "1");
});
