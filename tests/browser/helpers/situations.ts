// Plays the core in Node, to find the situations that tests need without knowing any cave.

import { readFileSync } from "node:fs";
import * as core from "../../../pkg/hollowpack.js";

core.initSync({
  module: readFileSync(new URL("../../../pkg/hollowpack_bg.wasm", import.meta.url)),
});

type Policy = (run: core.Run, view: core.Snapshot) => core.Action;

const MOST_SEEDS = 200;
const MOST_TAPS = 500;
/** A seed is given up once this many taps in a row have taken no turn. */
const MOST_IDLE_TAPS = 8;
const MOST_STEPS = 2000;

export function preview(
  run: core.Run,
  action: core.Action,
): Extract<core.Answer, { type: "preview" }> {
  const answer = core.read(run, { type: "preview", action });
  if (answer.type !== "preview") throw new Error("A preview was answered with something else.");
  return answer;
}

export function distance(a: core.Pos, b: core.Pos): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function nearestHunter({ creatures, player }: core.Snapshot): core.CreatureView | undefined {
  return creatures
    .filter((creature) => creature.mind === "hunting")
    .sort((a, b) => distance(a, player) - distance(b, player))[0];
}

export function offers(view: core.Snapshot, type: core.Action["type"]): core.Choice | undefined {
  return view.actions.find(({ action }) => action.type === type);
}

/** The index of the way down that the player stands on, or -1. */
export function wayUnderfoot({ ways, player }: core.Snapshot): number {
  return ways.findIndex((way) => distance(way, player) === 0);
}

export function moveOf(view: core.Snapshot, id: string): core.MoveView {
  const move = view.moves.find((one) => one.id === id);
  if (!move) throw new Error(`The player knows no move "${id}".`);
  return move;
}

/**
 * Heads for the way down, fights what gets in the way, and has itself shown through each puzzle. It
 * taps only the tiles beside it.
 */
export const headForExit: Policy = (_, view) => {
  const { player, pack } = view;
  const foe = nearestHunter(view);
  const beside = foe && distance(foe, player) === 1;
  if (offers(view, "descend")) return { type: "descend" };
  if (pack.best_meal !== null && player.health < player.max_health / 2) {
    return { type: "use", slot: pack.best_meal };
  }
  const dodge = view.moves.find((move) => move.id === "dodge")?.targets[0];
  if (dodge && player.stamina > 5 && !(beside && foe.strike >= foe.health)) return dodge.action;
  if (beside) return { type: "travel", x: foe.x, y: foe.y };
  return (showMe(view) ?? offers(view, "explore"))?.action ?? { type: "wait" };
};

/** Show me, if the page has a button for it. */
export function showMe({ puzzles }: core.Snapshot): core.Choice | undefined {
  return puzzles.flatMap(({ assist }) => assist ?? [])[0];
}

/**
 * Like `headForExit`, but previews every option in a fight. It is slower, and can beat a guardian.
 */
export const fightCarefully: Policy = (run, view) => {
  const { player, moves, pack } = view;
  const foe = nearestHunter(view);
  if (!foe || offers(view, "descend")) return headForExit(run, view);
  const blows = moves.flatMap(({ targets, stamina }) =>
    targets
      .filter(({ damage }) => damage > 0)
      .map(({ action, damage }) => ({ action, worth: 1 + damage / 2 - stamina })),
  );
  const guards = moves.flatMap(({ action }) => (action ? [{ action, worth: -1 }] : []));
  const steps = view.actions.flatMap(({ action }) =>
    action.type === "move" ? [{ action, worth: -1.5 }] : [],
  );
  const options: { action: core.Action; worth: number }[] = [
    ...blows,
    ...guards,
    ...steps,
    { action: { type: "wait" }, worth: player.stamina < 4 ? 4 : -0.5 },
  ];
  if (distance(foe, player) > 1) {
    options.push({ action: { type: "travel", x: foe.x, y: foe.y }, worth: 0 });
  }
  if (pack.best_meal !== null && player.health < player.max_health / 2) {
    options.push({ action: { type: "use", slot: pack.best_meal }, worth: 8 });
  }
  const weighed = options.flatMap(({ action, worth }) => {
    try {
      const { harm, warning } = preview(run, action);
      return [{ action, worth: worth - harm * 3 - (warning ? 6 : 0) }];
    } catch (error) {
      if (isRefusal(error)) return [];
      throw error;
    }
  });
  return weighed.sort((a, b) => b.worth - a.worth)[0]?.action ?? { type: "wait" };
};

/** Whether one tap would do it: the core neither refuses nor warns. */
export function accepts(run: core.Run, action: core.Action): boolean {
  try {
    return preview(run, action).warning === null;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

function isRefusal(error: unknown): boolean {
  return error instanceof Error && "code" in error;
}

/** Explores until it is hunted, and then only waits. */
export const waitInFights: Policy = (run, view) =>
  nearestHunter(view) ? { type: "wait" } : headForExit(run, view);

/** Does what one tap does: a walk goes on until the core stops it. Returns every event. */
export function tapThrough(run: core.Run, action: core.Action): core.GameEvent[] {
  const all: core.GameEvent[] = [];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const events = core.step(run, action);
    all.push(...events);
    if (!events.some((event) => event.type === "progress" && event.go_on)) return all;
  }
  throw new Error(`${JSON.stringify(action)} is still going after ${MOST_STEPS} steps.`);
}

interface Search {
  depth?: number;
  policy?: Policy;
  /** Edits the save from which each seed starts. */
  prepare?: (save: string) => string;
}

interface Situation<T> {
  seed: string;
  save: string;
  view: core.Snapshot;
  found: T;
}

/**
 * Plays seed after seed until `wanted` holds. Returns that seed and save, and what `wanted` found.
 */
export function findSituation<T>(
  wanted: (view: core.Snapshot, run: core.Run) => T | false | null | undefined,
  { depth = 1, policy = headForExit, prepare }: Search = {},
): Situation<T> {
  for (let number = 1; number <= MOST_SEEDS; number++) {
    const seed = `${number}`;
    const run = prepare
      ? core.load_run(prepare(startingAt(depth, seed)))
      : core.new_run({ seed, depth });
    const turns: number[] = [];
    try {
      while (turns.length < MOST_TAPS) {
        const view = core.snapshot(run);
        const found = wanted(view, run);
        if (found) return { seed, save: core.save_run(run), view, found };
        if (view.phase !== "playing" || view.turn === turns.at(-MOST_IDLE_TAPS)) break;
        turns.push(view.turn);
        tapThrough(run, policy(run, view));
      }
    } catch (error) {
      // A refusal means that this seed is too much for so simple a player.
      if (!isRefusal(error)) throw error;
    } finally {
      run.free();
    }
  }
  throw new Error(`None of ${MOST_SEEDS} seeds led to the situation wanted.`);
}

export function startingAt(depth: number, seed: string): string {
  const run = core.new_run({ seed, depth });
  const save = core.save_run(run);
  run.free();
  return save;
}

/** Loads a save, passes the run to `look`, and frees it. */
export function withRun<T>(save: string, look: (run: core.Run, view: core.Snapshot) => T): T {
  const run = core.load_run(save);
  try {
    return look(run, core.snapshot(run));
  } finally {
    run.free();
  }
}

/** What one step of an action would bring, tried on a copy of the run. */
export function tryOnCopy(
  run: core.Run,
  action: core.Action,
): { events: core.GameEvent[]; view: core.Snapshot } {
  return withRun(core.save_run(run), (copy) => ({
    events: core.step(copy, action),
    view: core.snapshot(copy),
  }));
}

/** How many turns one tap would take from here. */
export function turnsFor(run: core.Run, action: core.Action): number {
  return withRun(core.save_run(run), (copy, { turn }) => {
    tapThrough(copy, action);
    return core.snapshot(copy).turn - turn;
  });
}

/** Whether no creature is in sight, and there is plain floor for two tiles in each direction. */
export function inTheOpen({ map, player, creatures, things }: core.Snapshot): boolean {
  const floor = 2;
  const isClear = (x: number, y: number): boolean =>
    map.terrain[y * map.width + x] === floor && !things.some((one) => one.x === x && one.y === y);
  return (
    creatures.length === 0 &&
    !player.hunted &&
    [-2, -1, 0, 1, 2].every(
      (i) => isClear(player.x + i, player.y) && isClear(player.x, player.y + i),
    )
  );
}
