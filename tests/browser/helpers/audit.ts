import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { layoutFaults } from "./layout-faults.ts";
import type { Phone } from "./phone.ts";

/** Fails the test if the open panel, or else the screen, does not fit or has a serious fault. */
export async function audit({ page, dialog }: Phone, screen: string): Promise<void> {
  // This also waits for a panel to fade in, which axe would take for poor contrast.
  const unfit = await layoutFaults(page);
  // Sending axe to the page costs more than running it, so it is sent once.
  const isLoaded = await page.evaluate(() => "axe" in window);
  const axe = new AxeBuilder(isLoaded ? { page, axeSource: ";" } : { page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] });
  if (await dialog.isVisible()) axe.include(".overlay");
  const faults = (await axe.analyze()).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft([...faults, ...unfit], screen).toEqual([]);
}
