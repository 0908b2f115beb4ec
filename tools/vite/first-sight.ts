import { pathToFileURL } from "node:url";
import { iconsIn } from "../../www/map/figures/icons-in.ts";
import { tutorialRun } from "./tutorial.ts";

const SEEDS = 300;

/**
 * The icons that the tutorial and new runs open on, found by starting many with the built `core`. A rarer one
 * costs its player a longer wait, and nothing worse.
 */
export async function iconsAtTheStart(core: string, content: string): Promise<Set<string>> {
  const game: typeof import("../../pkg/hollowpack.js") = await import(pathToFileURL(core).href);
  await game.default();
  const seeded = Array.from({ length: SEEDS }, (_, seed) => ({ seed: `${seed}` }));
  const icons = [tutorialRun(content), ...seeded].map((options) => {
    const run = game.new_run(options);
    const view = game.snapshot(run);
    run.free();
    return iconsIn(view);
  });
  return new Set(icons.flat());
}
