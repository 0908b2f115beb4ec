// Makes saves at puzzles, ledges and secrets, in caves that have been emptied of creatures.

import * as core from "../../../pkg/hollowpack.js";
import { edited, lookedRound, stateOf, withoutCreatures } from "./edited-saves.ts";
import { distance, offers, startingAt, tapThrough, tryOnCopy, withRun } from "./situations.ts";

type Layout = ReturnType<typeof stateOf>["section"]["layout"];

const MOST_SEEDS = 100;
const MOST_TAPS = 300;
export const DIRS: core.Dir[] = ["north", "east", "south", "west"];

export function atHand({ puzzles }: core.Snapshot): core.PuzzleView | undefined {
  return puzzles.find(({ at_hand }) => at_hand);
}

export function towards({ x, y }: core.Pos, dir: core.Dir): core.Pos {
  const along = (back: core.Dir, on: core.Dir): number => Number(dir === on) - Number(dir === back);
  return { x: x + along("west", "east"), y: y + along("north", "south") };
}

/** Returns the start of the first cave of a depth whose layout `suits`. */
function emptyCave(depth: number, suits: (layout: Layout) => unknown): string {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const save = startingAt(depth, `${seed}`);
    if (suits(stateOf(save).section.layout)) return withoutCreatures(save);
  }
  throw new Error(`None of ${MOST_SEEDS} caves at depth ${depth} suits.`);
}

/** Taps Show me until the number of unsolved puzzles changes. */
function showThrough(run: core.Run): void {
  const unsolved = core.snapshot(run).puzzles.length;
  for (let taps = 0; taps < MOST_TAPS; taps++) {
    const view = core.snapshot(run);
    if (view.puzzles.length !== unsolved || !offers(view, "assist")) return;
    tapThrough(run, { type: "assist" });
  }
}

/** Returns a run in which Explore has just come to a puzzle of this kind. */
export function atPuzzle(kind: core.PuzzleKind, depth: number): string {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const save = startingAt(depth, `${seed}`);
    const { puzzles } = stateOf(save).section.layout;
    const hasOne = puzzles.some(({ mechanism }) => JSON.stringify(mechanism).includes(`"${kind}"`));
    const found = hasOne && exploredTo(kind, withoutCreatures(save));
    if (found) return found;
  }
  throw new Error(`Explore never came to the ${kind} at depth ${depth}.`);
}

/** Returns null if Explore reaches the way down first, as it does past a puzzle in a side branch. */
function exploredTo(kind: core.PuzzleKind, start: string): string | null {
  return withRun(start, (run) => {
    for (let taps = 0; taps < MOST_TAPS; taps++) {
      const { turn } = core.snapshot(run);
      tapThrough(run, { type: "explore" });
      const view = core.snapshot(run);
      const hasStopped = view.turn === turn;
      const puzzle = atHand(view);
      const isThere = puzzle?.chamber ? distance(puzzle.at, view.player) === 0 : hasStopped;
      if (puzzle?.kind === kind && isThere) return core.save_run(run);
      if (hasStopped && offers(view, "descend")) return null;
      if (puzzle?.chamber ? puzzle.kind !== kind : hasStopped) showThrough(run);
    }
    throw new Error(`Explore came neither to the ${kind} nor to the way down.`);
  });
}

/** The steps that solve the chamber at hand. They are learnt by watching Show me on a copy. */
export function solutionOf(save: string): core.Dir[] {
  const stateIn = (view: core.Snapshot): string =>
    JSON.stringify([view.player.x, view.player.y, atHand(view)?.chamber?.board]);
  return withRun(save, (run, view) => {
    const steps: core.Dir[] = [];
    for (let now = view; atHand(now)?.chamber; now = core.snapshot(run)) {
      const moves = now.actions.flatMap(({ action }) => (action.type === "move" ? action : []));
      const outcomes = moves.map((move) => stateIn(tryOnCopy(run, move).view));
      core.step(run, { type: "assist" });
      const shown = moves[outcomes.indexOf(stateIn(core.snapshot(run)))];
      if (!shown) throw new Error("Show me did something that no step does.");
      steps.push(shown.dir);
    }
    return steps;
  });
}

/** Puts the player on a tile, with every lock open. */
function standingOn(save: string, tile: (layout: Layout) => core.Pos | undefined): string {
  const moved = edited(save, ({ player, section }) => {
    section.opened = ["start", ...section.layout.locks.map((_, lock) => ({ lock }))];
    section.chambers = [];
    player.body.at = tile(section.layout) ?? player.body.at;
  });
  return lookedRound(moved);
}

export function aboveALedge(depth = 3): string {
  const cave = emptyCave(depth, ({ ledges }) => ledges.length);
  return standingOn(cave, ({ ledges }) => ledges[0]?.top);
}

/** Returns a run that stands on a tell, beside the wall that it gives away. */
export function atASecret(tell: string, depth = 1): string {
  const cave = emptyCave(depth, ({ secret }) => secret?.tell === tell);
  return standingOn(cave, ({ secret }) => secret?.tell_at[0]);
}
