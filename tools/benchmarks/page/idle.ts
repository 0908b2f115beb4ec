// Counts the frames and paints of a game that is idle, and of one that is hidden during a walk.
// It watches each for five seconds, and lets the idle game rest for five seconds first.

import { countFrames, setHidden } from "../../../tests/browser/helpers/frames.ts";
import { findSituation, turnsFor } from "../../../tests/browser/helpers/situations.ts";
import { withHarness } from "./harness.ts";
import type { TraceEvent } from "./trace.ts";

const IDLE_MS = 5000;
const WATCH_MS = 5000;

await withHarness(async ({ browser, newPhone }) => {
  const { save } = findSituation((_, run) => turnsFor(run, { type: "explore" }) > 15, { depth: 8 });
  for (const hidden of [false, true]) {
    const phone = await newPhone();
    const { page } = phone;
    const frames = await countFrames(page);
    await phone.resume(save);
    await phone.button("Explore").tap();
    if (hidden) await setHidden(page, true);
    else await phone.settle();
    await page.waitForTimeout(hidden ? 500 : IDLE_MS);

    const before = await frames();
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await page.waitForTimeout(WATCH_MS);
    const trace: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
    const paints = trace.filter(({ name }) => name === "Paint").length;
    const when = hidden ? "Hidden in the middle of a walk" : "Idle for 5 s";
    console.log(
      `${when}: ${(await frames()) - before} frames and ${paints} paints in the next 5 s`,
    );
    await page.close();
  }
});
