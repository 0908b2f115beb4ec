import { pathToFileURL } from "node:url";
import { iconsIn } from "../../www/map/figures/icons-in.ts";
import { tutorialRun } from "./tutorial.ts";

const SEEDS = 300;

/**
 * Finds the icons on the first screen of the tutorial and of new runs, by starting many runs with
 * the built `core`. If a rare one is missed, its player only waits a little longer.
 */
export async function startupIcons(core: string, content: string): Promise<Set<string>> {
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
