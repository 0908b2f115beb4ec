import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { misfits } from "./misfits.ts";
import { type Phone, test } from "./phone.ts";
import { atWaystation, besieged, enriched, played } from "./prepared.ts";
import { scout } from "./scout.ts";

// The smallest screen, since there the most panels scroll.
test.use({ viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: "reduce" } });

/** Checks what is on the screen now: a panel if one is open, since all else is then inert. */
async function audit({ page, dialog }: Phone, screen: string): Promise<void> {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  if (await dialog.isVisible()) axe.include(".overlay");
  const faults = (await axe.analyze()).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft([...faults, ...(await misfits(page))], screen).toEqual([]);
}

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
    scout((view) => view.keys.length > 0 && !view.player.hunted, { depth: 10 }).save,
  );
  await audit(phone, "the map and the briefing");
  await tour(phone, "i", "Backspace", "h", "Escape h", "Escape v", "Escape l", "Escape p");
  await tour(phone, "Escape c", "Escape /", "Escape j", "2", "3", "4");
  await tour(phone, "Escape Escape", "h", "Escape Escape p", "Escape Escape d", "g");
});

test("axe finds no serious fault at the end of a run, or in text mode", async ({ phone, page }) => {
  await phone.resume(scout((view) => view.phase === "choosing").save);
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
  await phone.press(/^Depth/);
  await audit(phone, "a past run");
});

test("axe finds no serious fault at a waystation", async ({ phone }) => {
  await phone.resume(atWaystation(4));
  await audit(phone, "the waystation");
  await phone.press("Talk to the trader");
  await phone.press("Show me.");
  await audit(phone, "the wares");
  await phone.dialog.locator(".contents button").first().tap();
  await audit(phone, "barter");
});

test("axe finds no serious fault in the house", async ({ phone }) => {
  const rich = enriched(scout(() => true).save, 30);
  await phone.resume(played(rich, { type: "grow_pack" }, { type: "climb_in" }));
  await audit(phone, "indoors");
  await tour(phone, "b");
  await phone.dialog.locator(".contents button").first().tap();
  await audit(phone, "a ghost");
});

test("axe finds no serious fault in a fight", async ({ phone }) => {
  await phone.resume(besieged());
  await audit(phone, "the siege");
});
