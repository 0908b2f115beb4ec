// Plans taps for this build and for the release. A seed gives each of them other caves, so both
// start from one save of the release, and play on from it by the same policy.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Action, Run, Snapshot } from "../../../pkg/hollowpack.js";
import { distance, nearestHunter } from "../../../tests/browser/helpers/situations.ts";

export type Core = typeof import("../../../pkg/hollowpack.js");

/** An action, and what the player sees before it. */
export type Tap = [Action, Snapshot];

export interface Script {
  save: string;
  /** The taps of this build, and those of the release. */
  taps: [Tap[], Tap[]];
}

/** Gives the actions to try for a tap, best first. With none, the situation will not do. */
type Policy = (view: Snapshot, index: number) => Action[];

/** A run this old has a full log, as most runs do. */
const EARLIEST_TURN = 60;
const [MOST_SEEDS, MOST_TAPS] = [500, 200];
const DIRECTIONS = ["north", "east", "south", "west"] as const;

/** Single steps to and fro, with no creature in sight. */
export function plainSteps(cores: [Core, Core], depth: number, count: number): Script {
  return findScript(cores, depth, count, ({ player, creatures }, index) => {
    const x = player.x + (index % 2 === 0 ? 1 : -1);
    return creatures.length === 0 ? [{ type: "travel", x, y: player.y }] : [];
  });
}

/** The turns of one fight, with a hunter near at each. */
export function fight(cores: [Core, Core], depth: number, count: number): Script {
  return findScript(cores, depth, count, fightActions);
}

function fightActions(view: Snapshot): Action[] {
  const { player } = view;
  const foe = nearestHunter(view);
  if (!foe || distance(foe, player) > 3) return [];
  const dodges = player.incoming > 0 ? DIRECTIONS : [];
  // A tap on a creature strikes it, or takes a step towards it.
  const strikes = player.stamina > 2 ? [foe] : [];
  return [
    ...dodges.map((dir): Action => ({ type: "move", dir })),
    ...strikes.map(({ x, y }): Action => ({ type: "travel", x, y })),
    { type: "wait" },
  ];
}

function findScript(cores: [Core, Core], depth: number, count: number, policy: Policy): Script {
  const [ours, release] = cores;
  for (const save of savesOnTheWay(release, depth)) {
    const theirTaps = planTaps(release, save, count, policy);
    const ourTaps = theirTaps && planTaps(ours, save, count, policy);
    if (ourTaps) return { save, taps: [ourTaps, theirTaps] };
  }
  throw new Error(`No seed has ${count} such taps in a row at depth ${depth}.`);
}

/** Explores seed after seed, and yields the save before each tap. */
function* savesOnTheWay(core: Core, depth: number): Generator<string> {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = core.new_run({ seed: String(seed), depth });
    for (let tap = 0; tap < MOST_TAPS; tap++) {
      const view = core.snapshot(run);
      const action = firstSafe(core, run, [...fightActions(view), { type: "explore" }]);
      if (view.phase !== "playing" || !action) break;
      if (view.turn > EARLIEST_TURN) yield core.save_run(run);
      // The next step of a walk can be refused, as when its target takes to the air.
      while (goesOn(core, run, action) && firstSafe(core, run, [action]));
      if (core.snapshot(run).turn === view.turn) break;
    }
    run.free();
  }
}

/** Returns null unless each tap takes one turn, with no warning. */
function planTaps(core: Core, save: string, count: number, policy: Policy): Tap[] | null {
  const run = core.load_run(save);
  const taps: Tap[] = [];
  for (let view = core.snapshot(run); taps.length < count; ) {
    const action = firstSafe(core, run, policy(view, taps.length));
    if (!action || goesOn(core, run, action)) break;
    const after = core.snapshot(run);
    if (after.phase !== "playing" || after.turn !== view.turn + 1) break;
    taps.push([action, view]);
    view = after;
  }
  run.free();
  return taps.length === count ? taps : null;
}

/** A walk can be refused part of the way, as when the creature that it leads to takes off. */
const goesOn = (core: Core, run: Run, action: Action): boolean =>
  unlessRefused(() =>
    core.step(run, action).some((event) => event.type === "progress" && event.go_on),
  );

function firstSafe(core: Core, run: Run, actions: Action[]): Action | undefined {
  return actions.find((action) =>
    unlessRefused(() => {
      const answer = core.read(run, { type: "preview", action });
      return answer.type === "preview" && answer.warning === null && answer.harm === 0;
    }),
  );
}

function unlessRefused(call: () => boolean): boolean {
  try {
    return call();
  } catch (error) {
    if (error instanceof Error && "code" in error) return false;
    throw error;
  }
}

/** Loads the core of the build in `folder`. */
export async function loadCore(folder: string): Promise<Core> {
  const file = (name: string): string => resolve(folder, "pkg", name);
  const core: Core = await import(/* @vite-ignore */ pathToFileURL(file("hollowpack.js")).href);
  core.initSync({ module: readFileSync(file("hollowpack_bg.wasm")) });
  return core;
}
