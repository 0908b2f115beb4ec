import * as core from "../../../pkg/hollowpack.js";
import {
  type KeyPress,
  planSectionKeys,
  speedUpTravel,
} from "../../../tests/browser/helpers/key-plan.ts";
import type { Phone } from "../../../tests/browser/helpers/phone.ts";
import { withRig } from "./rig.ts";

const SECTIONS = Number(process.env.SECTIONS ?? 150);
const REPORT_EVERY = 15;
const DEPTHS = 14;

interface Leg {
  /** Another run to import first, when the last could go no further. */
  save: string | null;
  strokes: KeyPress[];
  turn: number;
}

/** Sections that the typist survives, from practice runs at each depth in turn. */
function* legs(): Generator<Leg, never> {
  for (let number = 0; ; number++) {
    const run = core.new_run({ seed: `${number}`, depth: 1 + (number % DEPTHS) });
    let save: string | null = core.save_run(run);
    for (let strokes = planSectionKeys(run); strokes; strokes = planSectionKeys(run)) {
      yield { save, strokes, turn: core.snapshot(run).turn };
      save = null;
    }
    run.free();
  }
}

/** Run in the page, which spares thousands of round trips. */
async function type(strokes: KeyPress[]): Promise<void> {
  const until = async (selector: string): Promise<void> => {
    do await new Promise((resume) => setTimeout(resume));
    while (!document.querySelector(selector));
  };
  for (const { key, twice } of strokes) {
    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    if (twice) {
      await until('.confirm[data-armed="true"]');
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
    await until('[data-travelling="false"][aria-busy="false"]');
  }
}

async function take(phone: Phone, save: string): Promise<void> {
  // Not taps, since those wait for the screen to be still.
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

await withRig(async ({ newPhone }) => {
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
    // `hurry` has cut every short timeout to nothing.
    const requestAnimationFrame = (draw: () => void): unknown => {
      const timer = setInterval(() => [clearInterval(timer), draw()], 150);
      return timer;
    };
    Object.assign(window, { requestAnimationFrame, cancelAnimationFrame: clearInterval });
  });
  const devtools = await page.context().newCDPSession(page);
  const [plan, depths] = [legs(), new Set<string | null>()];
  for (let section = 1; section <= SECTIONS; section++) {
    const { save, strokes, turn } = plan.next().value;
    if (save) await take(phone, save);
    await page.evaluate(type, strokes);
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
