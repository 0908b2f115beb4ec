// A policy for `findSituation` that mines and fishes, and helpers for tests about sites.

import * as core from "../../../pkg/hollowpack.js";
import { accepts, distance, headForExit, tapThrough, withRun } from "./situations.ts";

export const travelTo = ({ x, y }: core.Pos): core.Action => ({ type: "travel", x, y });

/** Works every site that it can and picks up what it sees. Otherwise it heads for the exit. */
export function gather(run: core.Run, view: core.Snapshot): core.Action {
  const { hooked, player, things, pack } = view;
  if (hooked) return hooked.land.action;
  if (player.hunted) return headForExit(run, view);
  const hasRoom = pack.used_slots < pack.slots;
  const errand = things
    .filter(
      (one) => one.site?.work || (hasRoom && one.kind === "item" && distance(one, player) > 0),
    )
    .sort((a, b) => distance(a, player) - distance(b, player))
    .map(travelTo)
    .find((action) => accepts(run, action));
  return errand ?? headForExit(run, view);
}

/** The one unspent site in sight, if it is near enough to tap and nothing else is going on. */
export function loneSite(view: core.Snapshot, kind: core.ThingKind): core.ThingView | undefined {
  const { things, map, player, creatures, hooked } = view;
  const [site, other] = things.filter(
    ({ site, done, x, y }) => site && !done && map.visible[y * map.width + x],
  );
  const isCalm = view.phase === "playing" && !player.hunted && !hooked && creatures.length === 0;
  return isCalm && !other && site?.kind === kind && distance(site, player) <= 3 ? site : undefined;
}

/** Plays taps on a copy of the run until `next` returns none, and gives the snapshot after each. */
export function playOnCopy(
  run: core.Run,
  next: (view: core.Snapshot, taps: number) => core.Action | undefined,
): core.Snapshot[] {
  return withRun(core.save_run(run), (copy, first) => {
    const views: core.Snapshot[] = [];
    let action = next(first, 0);
    while (action && accepts(copy, action)) {
      tapThrough(copy, action);
      const view = core.snapshot(copy);
      action = next(view, views.push(view));
    }
    return views;
  });
}

export function afterTap(run: core.Run, action: core.Action): core.Snapshot | undefined {
  return playOnCopy(run, (_, taps) => (taps === 0 ? action : undefined))[0];
}

export function recipesOf(run: core.Run): core.RecipeView[] {
  const answer = core.read(run, { type: "recipes" });
  return answer.type === "recipes" ? answer.recipes : [];
}
