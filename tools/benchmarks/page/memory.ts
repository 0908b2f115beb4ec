// Looks for leaks by playing many sections in one page load, and reporting memory as it goes.
// It counts the wasm's memory, the collected JS heap and DOM nodes, but not bitmaps.

import * as core from "../../../pkg/hollowpack.js";
import {
  type KeyPress,
  planSectionKeys,
  speedUpTravel,
} from "../../../tests/browser/helpers/key-plan.ts";
import type { Phone } from "../../../tests/browser/helpers/phone.ts";
import { withHarness } from "./harness.ts";

const SECTIONS = Number(process.env.SECTIONS ?? 150);
const REPORT_EVERY = 15;
const DEPTHS = 14;

interface SectionPlan {
  /** A run to import first, or null if the previous run goes on. */
  save: string | null;
  keys: KeyPress[];
  turn: number;
}

/** Yields sections that can be survived by keyboard, from practice runs at each depth in turn. */
function* planSections(): Generator<SectionPlan, never> {
  for (let number = 0; ; number++) {
    const run = core.new_run({ seed: `${number}`, depth: 1 + (number % DEPTHS) });
    let save: string | null = core.save_run(run);
    for (let keys = planSectionKeys(run); keys; keys = planSectionKeys(run)) {
      yield { save, keys, turn: core.snapshot(run).turn };
      save = null;
    }
    run.free();
  }
}

/** This runs inside the page, which saves thousands of round trips. */
async function pressKeys(keys: KeyPress[]): Promise<void> {
  const until = async (selector: string): Promise<void> => {
    do await new Promise((resume) => setTimeout(resume));
    while (!document.querySelector(selector));
  };
  for (const { key, twice } of keys) {
    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    if (twice) {
      await until('.confirm[data-armed="true"]');
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
    await until('[data-travelling="false"][aria-busy="false"]');
  }
}

async function importSave(phone: Phone, save: string): Promise<void> {
  // Clicks are dispatched directly, because a tap waits for the screen to be still.
  for (const name of ["Menu", "Import"]) await phone.button(name).dispatchEvent("click");
  // Playwright's own way to pick a file keeps the panel alive, which would look like a leak.
  await phone.page.evaluate((text) => {
    const [input, picked] = [document.querySelector('input[type="file"]'), new DataTransfer()];
    picked.items.add(new File([text], "run.txt"));
    Object.assign(input ?? {}, { files: picked.files });
    input?.dispatchEvent(new Event("change"));
  }, save);
  await phone.page.locator('.panel [aria-keyshortcuts="Y"]').dispatchEvent("click");
}

await withHarness(async ({ newPhone }) => {
  const phone = await newPhone();
  const { page } = phone;
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...parts) => {
      const made = await instantiateStreaming(...parts);
      Object.assign(window, { wasmMemory: made.instance.exports.memory });
      return made;
    };
  });
  await phone.openRun();
  await page.evaluate(speedUpTravel);
  // A few frames a second allocate in every way that sixty would, in far less time.
  await page.evaluate(() => {
    // `speedUpTravel` has cut every short timeout to nothing.
    const requestAnimationFrame = (draw: () => void): unknown => {
      const timer = setInterval(() => [clearInterval(timer), draw()], 150);
      return timer;
    };
    Object.assign(window, { requestAnimationFrame, cancelAnimationFrame: clearInterval });
  });
  const devtools = await page.context().newCDPSession(page);
  const [plan, depths] = [planSections(), new Set<string | null>()];
  for (let section = 1; section <= SECTIONS; section++) {
    const { save, keys, turn } = plan.next().value;
    if (save) await importSave(phone, save);
    await page.evaluate(pressKeys, keys);
    if ((await phone.game.getAttribute("data-turn")) !== `${turn}`) {
      throw new Error(`Section ${section} went otherwise on the page than in Node.`);
    }
    depths.add(await phone.game.getAttribute("data-depth"));
    if (section % REPORT_EVERY !== 0) continue;
    await devtools.send("HeapProfiler.collectGarbage");
    const heap = (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
    const wasm = (await page.evaluate<number>("wasmMemory.buffer.byteLength")) / 1e6;
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    console.log(
      `After ${section}: ${(wasm + heap).toFixed(1)} MB ` +
        `(wasm ${wasm.toFixed(1)}, JS heap ${heap.toFixed(1)}), ${nodes} DOM nodes`,
    );
  }
  console.log(`In one page load, at ${depths.size} different depths.`);
});
