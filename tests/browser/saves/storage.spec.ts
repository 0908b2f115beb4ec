import { expect, type Page } from "@playwright/test";
import { audit } from "../helpers/audit.ts";
import { played } from "../helpers/edited-saves.ts";
import { Phone, SAVE_KEY, test } from "../helpers/phone.ts";
import { findSituation, turnsFor } from "../helpers/situations.ts";

/** Leaves a stored value half written, and returns what is left. */
function tear(page: Page, key: string): Promise<string> {
  return page.evaluate((key) => {
    const half = localStorage.getItem(key)?.slice(0, 200) ?? "";
    localStorage.setItem(key, half);
    return half;
  }, key);
}

test("in a frame with storage blocked the game plays unsaved, says so, and offers its own tab", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  const body =
    '<meta name="viewport" content="width=device-width"><iframe src="./" width="360" height="700"></iframe>';
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./host.html");
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Skip the tutorial" }).tap();
  await frame.getByRole("button", { name: "Rest" }).tap();
  await expect(frame.locator(".hollowpack")).toHaveAttribute("data-turn", "1");
  await expect(frame.getByRole("alert")).toContainText(/sav/i);
  await expect(frame.getByRole("link", { name: "Open in a tab" })).toBeVisible();
});

test("full storage gives a lasting warning with Export, which goes when there is room", async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    for (let size = 2 ** 22, n = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(`filler${n++}`, "x".repeat(size));
      } catch {
        // That size no longer fits.
      }
    }
  });
  await phone.open("?seed=full");
  await phone.press("Rest");
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  await page.getByRole("alert").getByRole("button", { name: "Export" }).tap();
  await Promise.all([page.waitForEvent("download"), phone.press("Save a file")]);
  await phone.press("Close");

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await phone.press("Rest");
  await expect(page.getByRole("alert")).toBeHidden();
  expect((await phone.view()).turn).toBe(2);
});

test("the older of two tabs stops, and offers to reload", async ({ phone, context }) => {
  await phone.open("?seed=twins");
  const other = new Phone(await context.newPage());
  await other.open();
  await other.press("Rest");
  await other.press("Rest");

  await phone.page.bringToFront();
  await phone.press("Rest");
  await expect(phone.dialog).toContainText("Another tab");
  await audit(phone, "an alarm");
  expect((await phone.view()).turn).toBe(2);
  await phone.button("Reload").tap();
  await expect(phone.game).toHaveAttribute("data-turn", "2");
});

test("a half-written save gives way to the one before, and says so", async ({ phone, page }) => {
  await phone.open("?seed=torn");
  await phone.press("Rest");
  await phone.press("Rest");
  await tear(page, SAVE_KEY);
  await phone.reload();
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("a damaged save is kept, and a run that fell back and then died stays dead", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=lazarus");
  await phone.press("Rest");
  const torn = await tear(page, SAVE_KEY);
  await phone.reload();
  await phone.abandon();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, torn] as const);

  await phone.open();
  await expect(page.getByRole("alert")).toContainText("cannot be opened");
  await phone.press("Begin");
  expect((await phone.view()).seed).not.toBe("lazarus");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(torn);
});

test("a damaged profile is kept and reported, and the run goes on", async ({ phone, page }) => {
  await phone.open("?seed=amnesia");
  await phone.press("Rest");
  const torn = await tear(page, "hollowpack:profile");
  await phone.open();
  await expect(page.getByRole("alert")).toContainText("profile was damaged");
  await phone.press("Rest");
  expect(await phone.view()).toMatchObject({ seed: "amnesia", turn: 2 });
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(torn);
});

test("damage to both the run and the profile is reported for each", async ({ phone, page }) => {
  await phone.open("?seed=wreck");
  await phone.press("Rest");
  await tear(page, SAVE_KEY);
  await tear(page, "hollowpack:profile");
  await phone.open();
  await expect(page.getByRole("alert")).toContainText(/last save was damaged.*profile was damaged/);
});

test("a newer release's save is left as it is, with a message, while play goes on", async ({
  phone,
  page,
}) => {
  const newer = "hollowpack-run 99 of a form not yet known";
  await phone.resume(newer, { isNew: true });
  await phone.press("Rest");
  await expect(page.getByRole("alert")).toContainText(/newer Hollowpack.*not being saved/);
  await expect(page.getByRole("alert").getByRole("button")).toHaveCount(0);
  await phone.abandon();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ [SAVE_KEY]: newer });
});

test("a page that is killed in a walk loses no more than that walk", async ({ page, context }) => {
  const { save, view } = findSituation(
    (view, run) => !view.player.hunted && turnsFor(run, { type: "explore" }) > 8,
  );
  const phone = new Phone(page);
  await page.clock.install();
  await phone.resume(save);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press("x");
  await page.clock.runFor(400);
  await expect(phone.game).toHaveAttribute("data-travelling", "true");
  const shown = Number(await phone.game.getAttribute("data-turn"));
  // The renderer dies at once, with no event to save in, and so never answers.
  const session = await context.newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  await page.close();

  const next = new Phone(await context.newPage());
  await next.page.clock.resume();
  await next.open();
  await expect(next.page.getByRole("alert")).toBeHidden();
  const { turn } = await next.view();
  expect(turn).toBeGreaterThan(view.turn);
  expect(turn).toBeLessThanOrEqual(shown);
});

test("a death that was being recorded when the page was killed is shown, and entered", async ({
  phone,
  page,
}) => {
  await phone.resume(played(findSituation(() => true).save, { type: "abandon" }));
  await expect(phone.dialog).toContainText("You turned back");
  expect(await phone.save()).toBeNull();
  expect(await page.evaluate(() => localStorage.getItem("hollowpack:history"))).toContain(
    "gave up",
  );
});

test("the browser is asked to keep the save once the first cave is beaten", async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.title = "asked";
      return true;
    };
  });
  await phone.resume(findSituation((view) => view.phase === "choosing").save);
  await phone.pick(0);
  await expect(page).not.toHaveTitle("asked");
  await phone.press("Go on");
  await expect(page).toHaveTitle("asked");
});
