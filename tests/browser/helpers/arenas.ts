// Draws the fights that tests need, so that none depends on what a seed generates.

import * as core from "../../../pkg/hollowpack.js";
import { edited, lookedRound, played } from "./edited-saves.ts";
import { withRun } from "./situations.ts";

const MOST_WAITS = 20;

export const WAIT: core.Action = { type: "wait" };

/** A thing to place, as a kind, an id and perhaps "asleep", and its offset from the player. */
export type Placed = [what: string, across: number, down: number];

/** Returns a run on an open floor of 19 by 19 tiles, with the player in the middle. */
export function arena(...placed: Placed[]): string {
  const things = placed.map(([what, across, down]) => {
    const [kind, id, state] = what.split(":");
    return { at: [9 + across, 9 + down], kind, id, ...(state === "asleep" && { asleep: true }) };
  });
  return onFloor({
    rows: Array<string>(19).fill(".".repeat(19)),
    things: [{ at: [9, 9], kind: "start" }, { at: [0, 0], kind: "exit" }, ...things],
  });
}

/** Returns a run at the start of a drawn floor, which has the fields of a sheet. */
export function onFloor(drawn: object): string {
  const floor = drawn as core.Floor;
  const run = core.new_run({ seed: "1", dungeon: [floor, floor] });
  const save = core.save_run(run);
  run.free();
  return save;
}

/** Moves the player of an empty arena to its one way down. */
export function onAPlainExit(save: string): string {
  const moved = edited(save, ({ player, section }) => {
    player.body.at = section.layout.exit;
  });
  return lookedRound(moved);
}

/** Takes the player of an empty arena to the choice of Artifacts. */
export function atTheChoice(save: string): string {
  return played(onAPlainExit(save), { type: "descend" });
}

export function viewOf(save: string): core.Snapshot {
  return withRun(save, (_, view) => view);
}

/** Rests until `wanted` holds, and heals the player after each turn. */
export function restedUntil(save: string, wanted: (view: core.Snapshot) => unknown): string {
  const { health } = viewOf(save).player;
  let now = save;
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    if (wanted(viewOf(now))) return now;
    now = withBody(played(now, WAIT), { health });
  }
  throw new Error(`The situation did not come in ${MOST_WAITS} turns.`);
}

/** Returns a run in which a blow lands on the player after their next action. */
export function underAttack(...placed: Placed[]): string {
  return restedUntil(arena(...placed), ({ player }) => player.incoming > 0);
}

/** The same run, with these moves learnt. The first that fit are carried after Block and Shove. */
export function knowing(save: string, ...moves: string[]): string {
  return edited(save, ({ player }) => {
    const moves_carried = ["block", "shove", ...moves].slice(0, 4);
    Object.assign(player, { moves_learnt: moves, moves_carried });
  });
}

export function holding(save: string, ...artifacts: string[]): string {
  return edited(save, (state) => {
    state.artifacts.held = artifacts.map((id) => ({ id, since: 1, grown: 0, owed: 0 }));
  });
}

export function withBody(save: string, body: { health?: number; stamina?: number }): string {
  return edited(save, ({ player }) => void Object.assign(player.body, body));
}

/** Returns a run in which a stiltspider is about to lunge, with room to step aside. */
export function aboutToBeHit(): string {
  return underAttack(["monster:stiltspider", 0, 3]);
}
