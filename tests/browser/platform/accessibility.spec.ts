import { expect } from "@playwright/test";
import { audit } from "../helpers/audit.ts";
import { type Phone, test } from "../helpers/phone.ts";
import { findSituation } from "../helpers/situations.ts";

// The tests use the smallest screen, because the most panels scroll there.
test.use({ viewport: { width: 320, height: 568 } });

/** Audits the panel that each run of keys leads to. */
async function tour(phone: Phone, ...stops: string[]): Promise<void> {
  for (const stop of stops) {
    for (const key of stop.split(" ")) await phone.page.keyboard.press(key);
    await expect(phone.dialog, stop).toBeVisible();
    await audit(phone, stop);
  }
}

test("axe finds no serious fault in a cave, or in its panels", async ({ phone }) => {
  await phone.resume(
    findSituation((view) => view.keys.length > 0 && !view.player.hunted, { depth: 10 }).save,
  );
  await audit(phone, "the map and the briefing");
  await tour(phone, "i", "Backspace", "m", "h", "Escape h", "Escape v", "Escape l");
  await tour(phone, "Escape c", "Escape /", "Escape j", "2", "3", "4");
  await tour(phone, "Escape Escape", "h", "Escape Escape p", "Escape Escape d", "g");
});

test("axe finds no serious fault at the end of a run, or in text mode", async ({ phone, page }) => {
  await phone.resume(findSituation((view) => view.phase === "choosing").save);
  await audit(phone, "the choice of Artifacts");
  await page.getByRole("link").press("Enter");
  await expect(page.getByRole("log")).toContainText("Type help");
  await audit(phone, "text mode");
  await phone.write("Command", "choose 1");
  await phone.press("Back to the map");
  await phone.abandon();
  await expect(phone.button("Share")).toBeVisible();
  await audit(phone, "the ending");
  await tour(phone, "m", "Escape Escape r");
  await phone.press(/gave up/);
  await audit(phone, "a past run");
});
