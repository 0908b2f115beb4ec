import { expect } from "@playwright/test";
import { audit } from "../helpers/audit.ts";
import { atWaystation, edited, played } from "../helpers/edited-saves.ts";
import { test } from "../helpers/phone.ts";
import { withRun } from "../helpers/situations.ts";

/** Returns a run that is one way down from depth 4, which opens the Pilgrim. */
function aboutToOpenAnOrigin(): string {
  const arrived = edited(atWaystation(4), (state) => {
    state.practice = false;
  });
  const { x = 0, y = 0 } = withRun(arrived, (_, { ways }) => ways[0]) ?? {};
  return played(arrived, { type: "travel", x, y });
}

test("a shut origin tells its deed, and the last choice is remembered", async ({ phone, page }) => {
  await phone.openRun();
  expect(await phone.view()).toMatchObject({ origin: "delver", short: false });
  await phone.abandon();
  await phone.press("New run");
  await phone.press("Thief");
  await expect(phone.dialog.getByText(/^To open it/).filter({ visible: true })).toContainText(
    /rob/i,
  );
  await expect(phone.button("Not open yet")).toBeDisabled();
  await page.setViewportSize({ width: 320, height: 568 });
  await audit(phone, "a new run");
  await phone.press("Delver");
  await phone.press(/^Short descent/);
  await phone.press("Begin as the Delver");
  expect(await phone.view()).toMatchObject({ origin: "delver", short: true });

  await phone.abandon();
  await expect(phone.dialog).toContainText("Short descents 1 · wins 0");
  await phone.reload();
  await expect(phone.button(/^Delver · Short descent/)).toBeVisible();
  await phone.press("Begin");
  expect((await phone.view()).short).toBe(true);
  await phone.keys("c");
  await expect(phone.dialog.locator("h3:has-text('Short descents') + .stats")).toContainText(
    "Runs2",
  );
});

test("a feat that opens an origin is told by a banner, the journal and the ending", async ({
  phone,
  page,
}) => {
  await phone.holdBanners();
  await phone.resume(aboutToOpenAnOrigin());
  await phone.takeWay(0);
  await expect(page.locator('.banner[data-grand="true"]')).toContainText("Pilgrim");
  await phone.keys("j");
  await phone.openTab("Feats");
  await expect(phone.dialog.locator("h3:has-text('To try') + ul > li")).toHaveCount(4);
  await expect(phone.dialog.locator("h3:has-text('Done') + ul")).toContainText("Pilgrim");
  await audit(phone, "the feats");
  await phone.keys("Escape");

  await phone.abandon();
  await expect(phone.dialog).toContainText("New origin Pilgrim");
  await phone.press("New run");
  await phone.press("Pilgrim New");
  await phone.press("Begin as the Pilgrim");
  expect((await phone.view()).origin).toBe("pilgrim");
  await phone.abandon();
  await expect(phone.dialog).not.toContainText("New origin");
  await phone.startNewRun();
  expect((await phone.view()).origin).toBe("pilgrim");
});

test("the daily run names its origin, and text mode starts a short descent", async ({ phone }) => {
  await phone.open("?origin=Angler");
  expect((await phone.view()).origin).toBe("angler");
  await phone.keys("Escape", "d");
  const named = await phone.dialog.locator(".info-row strong").innerText();
  await phone.press("Start");
  await phone.press("Replace it");
  expect((await phone.view()).origin).toBe(named.toLowerCase());

  await phone.keys("Escape", "t");
  await phone.write("Command", "abandon!");
  await phone.write("Command", "origin delver short gentle");
  expect(await phone.view()).toMatchObject({ origin: "delver", short: true, gentle: true });
});
