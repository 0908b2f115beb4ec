// Makes runs that are at home between two caves.

import * as core from "../../../pkg/hollowpack.js";
import { arena, atTheChoice, viewOf } from "./arenas.ts";
import { played, withGems } from "./edited-saves.ts";
import { withRun } from "./situations.ts";

export const SUPPER: core.Action = { type: "pick", index: null };

export function blueprintsOf(save: string, plot: number): core.Blueprint[] {
  const answer = withRun(save, (run) => core.read(run, { type: "blueprints", plot }));
  return answer.type === "blueprints" ? answer.blueprints : [];
}

/** Returns a rich run with its offer still open, in a house that has grown this many times. */
export function inAHouse(growths: number, from = arena()): string {
  const grow = Array<core.Action>(growths).fill({ type: "grow_pack" });
  return played(withGems(atTheChoice(from), 99), ...grow);
}

/** Builds the first thing that can be built on each empty plot. */
export function furnished(save: string): string {
  return (viewOf(save).house?.plots ?? []).reduce((now, { structure }, plot) => {
    const stocked = withGems(now, 99);
    const places = structure
      ? []
      : blueprintsOf(stocked, plot).map(({ ghosts }) => ghosts[0]?.place);
    const build = places.find((place) => place?.obstacle === null);
    return build ? played(stocked, build.action) : stocked;
  }, save);
}
