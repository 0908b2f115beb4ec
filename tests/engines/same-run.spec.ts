import { crc32 } from "node:zlib";
import { expect, test } from "@playwright/test";
import * as core from "../../pkg/hollowpack.js";
import { type KeyPress, planSectionKeys, speedUpTravel } from "../browser/helpers/key-plan.ts";
import { SAVE_KEY } from "../browser/helpers/phone.ts";
import { withRun } from "../browser/helpers/situations.ts";
import { ENGINES, type Tab } from "./engines.ts";

/** A short first cave with a fight in it, and the digest of the save that Node ends with. */
function plan(): { seed: string; strokes: KeyPress[]; digest: number } {
  const plans = Array.from({ length: 12 }, (_, number) => `${number}`).flatMap((seed) => {
    const run = core.new_run({ seed });
    const strokes = planSectionKeys(run);
    const [digest, { turn }] = [crc32(core.save_run(run)), core.snapshot(run)];
    run.free();
    const fights = strokes?.some(({ key }) => key.startsWith("Arrow"));
    return strokes && fights ? [{ seed, strokes, digest, turn }] : [];
  });
  const [shortest] = plans.sort((a, b) => a.turn - b.turn);
  if (!shortest) throw new Error("The typist finishes no first cave.");
  return shortest;
}

async function until(tab: Tab, selector: string): Promise<void> {
  const isThere = (): Promise<unknown> => tab.evaluate(`!!document.querySelector('${selector}')`);
  await expect.poll(isThere, { message: selector, intervals: [15], timeout: 60_000 }).toBe(true);
}

const AT_REST = '[data-travelling="false"][aria-busy="false"]';

async function open(tab: Tab, address: string): Promise<void> {
  await tab.open(address);
  await until(tab, `${AT_REST} canvas[data-moving="false"]`);
  await tab.evaluate(`(${speedUpTravel})()`);
}

async function type(tab: Tab, strokes: KeyPress[]): Promise<void> {
  for (const { key, twice } of strokes) {
    await tab.press(key);
    if (twice) {
      await until(tab, '.confirm[data-armed="true"]');
      await tab.press(key);
    }
    await until(tab, AT_REST);
  }
}

let planned: ReturnType<typeof plan> | undefined;

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(`a section is played, saved and resumed in ${engine}, to Node's digest`, async ({
    baseURL,
  }) => {
    planned ??= plan();
    const { seed, strokes, digest } = planned;
    const half = Math.floor(strokes.length / 2);
    const tab = await launch();
    try {
      await open(tab, `${baseURL}?seed=${seed}`);
      await type(tab, strokes.slice(0, half));
      await open(tab, `${baseURL}`);
      await type(tab, strokes.slice(half));
      const save = `${await tab.evaluate(`localStorage.getItem("${SAVE_KEY}")`)}`;
      expect([withRun(save, (_, { depth }) => depth), crc32(save)]).toEqual([2, digest]);
    } finally {
      await tab.close();
    }
  });
}
