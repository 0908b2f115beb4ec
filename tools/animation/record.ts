// Records the README's animation: a fight, a puzzle, the ways down and the house, side by side.

import { writeFileSync } from "node:fs";
import UPNG from "upng-js";
import type { Action, Run, Snapshot } from "../../pkg/hollowpack.js";
import { onTheWays } from "../../tests/browser/helpers/edited-saves.ts";
import { furnished, inAHouse } from "../../tests/browser/helpers/homes.ts";
import type { Phone } from "../../tests/browser/helpers/phone.ts";
import {
  fightCarefully,
  findSituation,
  showMe,
  withRun,
} from "../../tests/browser/helpers/situations.ts";
import { withHarness } from "../benchmarks/page/harness.ts";

const [WIDTH, HEIGHT, GAP] = [390, 844, 12];
const FRAMES = 8;
const FRAME_MS = 1100;
const COLOURS = 256;

/** One phone's part of the picture: where it starts, and the tap that leads to each later frame. */
interface Strip {
  save: string;
  advance(phone: Phone, frame: number): Promise<void>;
}

/** Taps whatever `policy` would do next. */
function playing(policy: (run: Run, view: Snapshot) => Action): Strip["advance"] {
  return async (phone) => {
    const save = (await phone.save()) ?? "";
    await phone.play(withRun(save, policy), await phone.view());
  };
}

const fight: Strip = {
  save: findSituation(({ marks }) => marks.length >= 2, { depth: 4, policy: fightCarefully }).save,
  advance: playing(fightCarefully),
};

const puzzle: Strip = {
  save: findSituation(({ puzzles }) => puzzles.some((one) => one.chamber && one.assist), {
    depth: 7,
  }).save,
  advance: playing((_, view) => showMe(view)?.action ?? { type: "wait" }),
};

const home: Strip = {
  save: onTheWays(),
  async advance(phone, frame) {
    if (frame === 1) await phone.press("Choose a way");
    if (frame === 3) await phone.switchTo(furnished(inAHouse(3)));
    if (frame === 5) await phone.pick(0);
  },
};

await withHarness(async ({ newPhone }) => {
  const strips = [fight, puzzle, home];
  const width = strips.length * (WIDTH + GAP) - GAP;
  const frames = Array.from({ length: FRAMES }, () => new Uint8Array(width * HEIGHT * 4));
  for (const [column, { save, advance }] of strips.entries()) {
    const phone = await newPhone({ serviceWorkers: "block" });
    await phone.resume(save);
    for (const [index, frame] of frames.entries()) {
      if (index > 0) await advance(phone, index);
      const png = new Uint8Array(await phone.page.screenshot()).buffer;
      const pixels = new Uint8Array(UPNG.toRGBA8(UPNG.decode(png))[0] ?? new ArrayBuffer());
      for (let y = 0; y < HEIGHT; y++) {
        const row = pixels.subarray(y * WIDTH * 4, (y + 1) * WIDTH * 4);
        frame.set(row, (y * width + column * (WIDTH + GAP)) * 4);
      }
    }
    await phone.page.close();
  }
  const buffers = frames.map(({ buffer }) => buffer);
  const delays = frames.map(() => FRAME_MS);
  const animation = UPNG.encode(buffers, width, HEIGHT, COLOURS, delays);
  writeFileSync("docs/animation.png", new Uint8Array(animation));
});
