// Plans taps that this build and the release can both be given. Their saves differ in format, so
// each core is brought to the starting point by the same actions.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Action,
  type Run,
  type Snapshot,
  save_run,
  snapshot,
} from "../../../pkg/hollowpack.js";
import {
  accepts,
  distance,
  fightCarefully,
  findSituation,
  headForExit,
  inTheOpen,
  nearestHunter,
  tapThrough,
  withRun,
} from "../../../tests/browser/helpers/situations.ts";

type Core = typeof import("../../../pkg/hollowpack.js");

/** An action, and what the player sees before it. */
export type Tap = [Action, Snapshot];

export interface Script {
  seed: string;
  depth: number;
  /** The actions that lead from a new run to the first tap. */
  opening: Action[];
  taps: Tap[];
}

/** A run this old has a full log, as most runs do. */
const EARLIEST_TURN = 60;

/** Single steps to and fro, with no creature in sight. */
export function plainSteps(release: Core, depth: number, count: number): Script {
  return findScript(release, depth, count, inTheOpen, (_, { player, creatures }, index) => {
    const x = player.x + (index % 2 === 0 ? 1 : -1);
    return creatures.length === 0 ? { type: "travel", x, y: player.y } : null;
  });
}

/** The turns of one fight, with a hunter near at each. */
export function fight(release: Core, depth: number, count: number): Script {
  const isFighting = (view: Snapshot): boolean => {
    const foe = nearestHunter(view);
    return foe !== undefined && distance(foe, view.player) <= 3;
  };
  return findScript(release, depth, count, isFighting, (run, view) =>
    isFighting(view) ? fightCarefully(run, view) : null,
  );
}

function findScript(
  release: Core,
  depth: number,
  count: number,
  mayStart: (view: Snapshot) => boolean,
  choose: (run: Run, view: Snapshot, index: number) => Action | null,
): Script {
  const openings = new Map<string, Action[]>();
  const policy = (run: Run, view: Snapshot): Action => {
    const action = headForExit(run, view);
    openings.set(view.seed, [...(openings.get(view.seed) ?? []), action]);
    return action;
  };
  const planTaps = (run: Run): Tap[] | null => {
    const taps: Tap[] = [];
    while (taps.length < count) {
      const view = snapshot(run);
      const action = view.phase === "playing" && choose(run, view, taps.length);
      if (!action || !accepts(run, action) || tapThrough(run, action) !== 1) return null;
      taps.push([action, view]);
    }
    return snapshot(run).phase === "playing" ? taps : null;
  };
  const scriptFrom = (view: Snapshot, run: Run): Script | null => {
    const taps = view.turn > EARLIEST_TURN && mayStart(view) && withRun(save_run(run), planTaps);
    const script = taps && { seed: view.seed, depth, opening: openings.get(view.seed) ?? [], taps };
    // The rules have changed a little since the release, so not every seed will do.
    return script && startingSave(release, script) ? script : null;
  };
  return findSituation(scriptFrom, { depth, policy }).found;
}

/** Loads the core of the build in `folder`. */
export async function loadCore(folder: string): Promise<Core> {
  const file = (name: string): string => resolve(folder, "pkg", name);
  const core: Core = await import(/* @vite-ignore */ pathToFileURL(file("hollowpack.js")).href);
  core.initSync({ module: readFileSync(file("hollowpack_bg.wasm")) });
  return core;
}

/** Returns that core's save at the first tap, or null if it would play the script differently. */
export function startingSave(core: Core, { seed, depth, opening, taps }: Script): string | null {
  const run = core.new_run({ seed, depth });
  const play = (action: Action): void => {
    while (core.step(run, action).some((event) => event.type === "progress" && event.go_on));
  };
  const summary = ({ turn, player, creatures }: Snapshot): string =>
    `${[turn, ...[player, ...creatures].flatMap(({ x, y, health }) => [x, y, health])]}`;
  try {
    opening.forEach(play);
    const save = core.save_run(run);
    for (const [action, view] of taps) {
      if (summary(core.snapshot(run)) !== summary(view)) return null;
      play(action);
    }
    return save;
  } catch (error) {
    if (error instanceof Error && "code" in error) return null;
    throw error;
  } finally {
    run.free();
  }
}
