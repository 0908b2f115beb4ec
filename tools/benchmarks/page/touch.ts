// Times taps and frames from a Chromium trace, with the CPU slowed to a phone's speed. It plays
// up to 60 taps of fighting and travel, at three depths. A tap is timed from when the finger lifts
// until its frame is painted. A frame's script time includes any turn and save since the last frame.

import type { Action, Snapshot } from "../../../pkg/hollowpack.js";
import type { Phone } from "../../../tests/browser/helpers/phone.ts";
import {
  fightCarefully,
  findSituation,
  nearestHunter,
  withRun,
} from "../../../tests/browser/helpers/situations.ts";
import { percentile, withHarness } from "./harness.ts";
import { type Cost, frameScripts, tapsToPaint, traceMainThread } from "./trace.ts";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const DEPTHS = [2, 8, 14];
const TAPS_AT_EACH = 20;

function report(name: string, costs: Cost[]): void {
  const at = (share: number, key: keyof Cost): string =>
    percentile(
      costs.map((cost) => cost[key]),
      share,
    ).toFixed(1);
  console.log(
    `${name}, of ${costs.length}: median ${at(0.5, "clock")} ms, 95th percentile ` +
      `${at(0.95, "clock")} ms (in CPU time, ${at(0.5, "cpu")} and ${at(0.95, "cpu")})`,
  );
}

async function nextTap(phone: Phone): Promise<[Action, Snapshot] | null> {
  const save = await phone.save();
  if (!save) return null;
  return withRun(save, (run, view) =>
    view.phase === "playing" ? [fightCarefully(run, view), view] : null,
  );
}

await withHarness(async ({ newPhone }) => {
  const [taps, frames]: [Cost[], Cost[]] = [[], []];
  for (const depth of DEPTHS) {
    const phone = await newPhone();
    const { page } = phone;
    // The run resumes at the start of a fight, so that the taps cover both fighting and travel.
    await phone.resume(
      findSituation((view) => view.turn > 60 && nearestHunter(view), { depth }).save,
    );
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // The usual `settle` polls at every frame, which the trace would count as the game's script.
    phone.settle = async () => {
      const still = page.locator('[data-travelling="false"] canvas[data-moving="false"]');
      do await new Promise((resume) => setTimeout(resume, 400));
      while (!(await still.count()));
    };
    const events = await traceMainThread(page, SLOWDOWN, async () => {
      for (let tap = 0; tap < TAPS_AT_EACH; tap++) {
        const next = await nextTap(phone);
        if (next) await phone.play(...next);
      }
    });
    taps.push(...tapsToPaint(events));
    frames.push(...frameScripts(events));
    await page.close();
  }
  report("Tap to paint", taps);
  report("All script in a frame, turns and saves included", frames);
});
