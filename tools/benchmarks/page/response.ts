// Measures how quickly the page answers a tap, beside a rot-js page and beside the release that
// HOLLOWPACK_RELEASE names. Both builds start from the same saves.
//
// They play 12 plain steps and 7 turns of a fight at each of five depths, and a tap is timed as in
// touch.ts. The median is set beside the rot-js page's, and the 95th percentile in fights beside the
// release's. Seven steps are then played unslowed at pixel ratios 1 and 3, to add up the main
// thread's tasks for each. Other threads are not counted, so the paint is the HUD's and not the map's.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import type { Phone } from "../../../tests/browser/helpers/phone.ts";
import { percentile, withHarness } from "./harness.ts";
import { openRotPage } from "./rot-page.ts";
import { type Core, fight, loadCore, plainSteps, type Script, type Tap } from "./scripted-taps.ts";
import { busyTime, type Cost, type TraceEvent, tapsToPaint, traceMainThread } from "./trace.ts";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const FIGHT_DEPTHS = [2, 5, 8, 11, 14];
const TURNS_IN_A_FIGHT = 7;
const [STEP_DEPTH, STEPS, UNSLOWED_STEPS] = [8, 12, 7];
const ROT_TAPS = 15;
/** The first touch fetches the panels and makes the sounds, which takes about this long. */
const WARM_UP_MS = 4000;
/** Nothing asks the page whether it is still until this long after a tap. */
const UNDISTURBED_MS = 450;

const release = process.env.HOLLOWPACK_RELEASE;
if (!release) throw new Error("HOLLOWPACK_RELEASE must name a folder with dist/ and pkg/ in it.");

function at(share: number, costs: Cost[]): Cost {
  const of = (key: keyof Cost): number =>
    percentile(
      costs.map((cost) => cost[key]),
      share,
    );
  return { clock: of("clock"), cpu: of("cpu") };
}

function report(name: string, ours: Cost, theirs: Cost): void {
  const compare = (key: keyof Cost): string =>
    `${ours[key].toFixed(1)} ms against ${theirs[key].toFixed(1)} ms, or ` +
    (ours[key] / theirs[key]).toFixed(2);
  console.log(`${name}: ${compare("clock")} (in CPU time, ${compare("cpu")})`);
}

/** The usual `settle` polls at every frame, which the trace would count as the game's work. */
async function settleQuietly(page: Page): Promise<void> {
  const still = ':not([data-pending]) > [data-travelling="false"] canvas[data-moving="false"]';
  await sleep(UNDISTURBED_MS);
  while (await page.evaluate((still) => !document.querySelector(still), still)) await sleep(150);
}

const cores: [Core, Core] = [await loadCore("."), await loadCore(release)];

await withHarness(async ({ serve, newPhone }) => {
  const addresses = [await serve("dist"), await serve(join(release, "dist"))] as const;

  /** Returns the traces of this build and of the release. */
  async function playOnBoth(
    script: Script,
    slowdown: number,
    deviceScaleFactor: number,
  ): Promise<[TraceEvent[], TraceEvent[]]> {
    const open = async (address: string): Promise<Phone> => {
      const phone = await newPhone({
        baseURL: address,
        deviceScaleFactor,
        serviceWorkers: "block",
      });
      await phone.resume(script.save);
      await phone.press("Menu");
      await phone.keys("Escape");
      await sleep(WARM_UP_MS);
      phone.settle = () => settleQuietly(phone.page);
      return phone;
    };
    const play = async (phone: Phone, taps: Tap[]): Promise<TraceEvent[]> => {
      const events = await traceMainThread(phone.page, slowdown, async () => {
        for (const tap of taps) await phone.play(...tap);
      });
      const turn = Number(await phone.game.getAttribute("data-turn"));
      if (turn - 1 !== taps.at(-1)?.[1].turn) throw new Error("A tap went astray.");
      await phone.page.close();
      return events;
    };
    const [ours, theirs] = await Promise.all([open(addresses[0]), open(addresses[1])]);
    return [await play(ours, script.taps[0]), await play(theirs, script.taps[1])];
  }

  const { page } = await newPhone();
  await openRotPage(page);
  const rotTaps = tapsToPaint(
    await traceMainThread(page, SLOWDOWN, async () => {
      for (let tap = 0; tap < ROT_TAPS; tap++) {
        await page.touchscreen.tap(195, 100);
        await sleep(UNDISTURBED_MS);
      }
    }),
  );
  await page.close();

  const steps = plainSteps(cores, STEP_DEPTH, STEPS);
  const [ourSteps, theirSteps] = await playOnBoth(steps, SLOWDOWN, 1);
  const [ourFights, theirFights]: [Cost[], Cost[]] = [[], []];
  for (const depth of FIGHT_DEPTHS) {
    const [ours, theirs] = await playOnBoth(fight(cores, depth, TURNS_IN_A_FIGHT), SLOWDOWN, 1);
    ourFights.push(...tapsToPaint(ours));
    theirFights.push(...tapsToPaint(theirs));
  }
  const ourTaps = [...tapsToPaint(ourSteps), ...ourFights];
  const theirTaps = [...tapsToPaint(theirSteps), ...theirFights];
  const rot = at(0.5, rotTaps);
  report(`Tap to paint, median of ${ourTaps.length}, against rot-js`, at(0.5, ourTaps), rot);
  report("  Plain steps alone", at(0.5, tapsToPaint(ourSteps)), rot);
  report("  The release, against rot-js", at(0.5, theirTaps), rot);
  report(
    `Tap to paint in fights, 95th percentile of ${ourFights.length}, against the release`,
    at(0.95, ourFights),
    at(0.95, theirFights),
  );

  const fewSteps = plainSteps(cores, STEP_DEPTH, UNSLOWED_STEPS);
  for (const ratio of [1, 3]) {
    const [ours, theirs] = await playOnBoth(fewSteps, 1, ratio);
    report(
      `A step and its animation, unslowed, at a pixel ratio of ${ratio}, against the release`,
      at(0.5, busyTime(ours)),
      at(0.5, busyTime(theirs)),
    );
  }
});
