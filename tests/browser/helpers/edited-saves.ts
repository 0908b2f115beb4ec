// Makes saves by editing them, for situations that would take too long to reach by playing.

import { crc32 } from "node:zlib";
import * as core from "../../../pkg/hollowpack.js";
import { accepts, offers, startingAt, tapThrough, withRun } from "./situations.ts";

const MOST_SEEDS = 20;

interface Body {
  at: core.Pos;
}

/** The part of a save that tests edit. */
interface State {
  phase: unknown;
  practice: boolean;
  bounty: unknown;
  keys: { locks: number[] };
  player: { body: Body };
  pack: { gems: number; items: { kind: string; left: number }[] };
  artifacts: {
    held: { id: string; since: number; grown: number; owed: number }[];
    curses: Record<string, number>;
  };
  section: {
    layout: {
      locks: { kind: string }[];
      exit: core.Pos;
      puzzles: { mechanism: string | { chamber?: { kind: string } } }[];
      ledges: { top: core.Pos }[];
      secret: { walls: core.Pos[]; tell: string; tell_at: core.Pos[] } | null;
    };
    opened: unknown[];
    chambers: unknown[];
    things: { what: { site?: { extent: core.Pos[]; hauls: unknown[] } } }[];
    creatures: { monster: string; body: Body; phase: number }[];
  };
}

export function stateOf(save: string): State {
  return JSON.parse(save.slice(save.indexOf("{"))).state;
}

export function edited(save: string, edit: (state: State) => void): string {
  const [kind, version] = save.split(" ", 2);
  const run: { state: State } = JSON.parse(save.slice(save.indexOf("{")));
  edit(run.state);
  const json = JSON.stringify(run);
  return `${kind} ${version} ${crc32(json).toString(16).padStart(8, "0")} ${json}`;
}

/** Returns the save after each of these actions has been played as one tap. */
export function played(save: string, ...actions: core.Action[]): string {
  return withRun(save, (run) => {
    for (const action of actions) tapThrough(run, action);
    return core.save_run(run);
  });
}

/** The same run, with gems, and a pack of plain building materials. */
export function withGems(save: string, gems: number): string {
  const kinds = ["flint", "flint", "root", "root", "pelt", "sinew", "bitter_moss"];
  const items = kinds.map((kind) => ({ kind, left: 4 }));
  return edited(save, ({ pack }) => Object.assign(pack, { gems, items }));
}

export function withoutCreatures(save: string): string {
  return edited(save, ({ section, keys }) => {
    section.creatures = [];
    // A keeper's key would have gone with it.
    keys.locks = section.layout.locks.flatMap(({ kind }, lock) => (kind === "keeper" ? lock : []));
  });
}

/** Puts a fish of each of these sizes in every pool. Few pools have more than one by themselves. */
export function withFish(save: string, sizes: number[]): string {
  return edited(save, ({ section }) => {
    for (const { site } of section.things.map(({ what }) => what)) {
      if (site?.extent.length) site.hauls = sizes.map((size) => ({ size, gem: false }));
    }
  });
}

/** Returns a run that is one step from winning, and is not a practice run. */
export function onTheLastExit(): string {
  const there = edited(startingAt(15, "1"), (state) => {
    const { section, player } = state;
    state.practice = false;
    section.creatures = [];
    section.opened.push(...section.layout.locks.map((_, lock) => ({ lock })));
    player.body.at = section.layout.exit;
  });
  return played(there, { type: "wait" });
}

/** Returns a run that stands on the first of two ways down, in a cave with no creature. */
export function onTheWays(options: core.RunOptions = {}): string {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = core.new_run({ seed: `${seed}`, ...options });
    const there = edited(core.save_run(run), ({ section, player }) => {
      section.creatures = [];
      section.opened.push(...section.layout.locks.map((_, lock) => ({ lock })));
      player.body.at = section.layout.exit;
    });
    run.free();
    const save = lookedRound(there);
    if (withRun(save, (_, view) => view.ways.length > 0 && !offers(view, "take"))) return save;
  }
  throw new Error(`None of ${MOST_SEEDS} first caves has two ways down.`);
}

/** Returns a run that has just reached the waystation before `depth`, with goods to pay with. */
export function atWaystation(depth: number, seed = "1"): string {
  const choosing = edited(withGems(startingAt(depth - 1, seed), 0), (state) => {
    state.phase = { choosing: { offer: [] } };
  });
  return played(choosing, { type: "descend" });
}

/** Returns a run at the start of a cave, with a bounty on its fort. */
export function huntingFort(seed = "1"): string {
  const depth = 7;
  const pledged = edited(atWaystation(depth, seed), (state) => {
    state.bounty = { camp: "fort", depth, state: "unvisited" };
  });
  const exit = withRun(pledged, (_, { things }) => things.find(({ kind }) => kind === "exit"));
  if (!exit) throw new Error("The waystation has no way out.");
  return played(pledged, { type: "travel", x: exit.x, y: exit.y }, { type: "descend" });
}

/**
 * Makes the core work out the sight of a player who has been moved, with every lock open. It does
 * so when a status that shortens sight wears off, and the creatures sit that turn out.
 */
export function lookedRound(save: string): string {
  const { creatures } = stateOf(save).section;
  const dazzled = edited(save, ({ player, section }) => {
    section.creatures = [];
    Object.assign(player.body, { afflictions: [{ status: "dazzled", turns: 1 }] });
  });
  const back = edited(played(dazzled, { type: "wait" }), ({ section }) => {
    section.creatures = creatures;
  });
  // An action that takes no turn has the player see who is there.
  return played(back, { type: "power", level: 100 });
}

/** Moves the player past every lock, to one tap from the first creature of a kind. */
export function beside(save: string, monster: string): string {
  for (const [x, y] of [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
  ] as const) {
    let at = { x: 0, y: 0 };
    const moved = edited(save, ({ player, section }) => {
      at = section.creatures.find((one) => one.monster === monster)?.body.at ?? at;
      section.opened = ["start", ...section.layout.locks.map((_, lock) => ({ lock }))];
      player.body.at = { x: at.x + x, y: at.y + y };
    });
    const arrived = lookedRound(moved);
    const fits = withRun(arrived, (run, { map, player }) => {
      const floor = 2;
      const onFloor = map.terrain[player.y * map.width + player.x] === floor;
      return onFloor && accepts(run, { type: "travel", ...at });
    });
    if (fits) return arrived;
  }
  throw new Error(`There is no room beside a ${monster}.`);
}

/** Returns a run in which the last guardian has just entered a house with one structure. */
export function besieged(): string {
  const rich = withGems(startingAt(15, "1"), 30);
  const indoors = played(rich, { type: "grow_pack" }, { type: "climb_in" });
  const build = withRun(indoors, (run, { house }) => {
    const plot = house?.plots.findIndex(({ structure }) => !structure) ?? 0;
    const answer = core.read(run, { type: "blueprints", plot });
    const ghosts =
      answer.type === "blueprints" ? answer.blueprints.flatMap((one) => one.ghosts) : [];
    return ghosts.find(({ place }) => place.obstacle === null)?.place.action;
  });
  if (!build) throw new Error("Nothing can be built.");
  const facing = beside(played(indoors, build, { type: "climb_out" }), "furnace_wyrm");
  const failing = edited(facing, ({ section }) => {
    for (const one of section.creatures) if (one.monster === "furnace_wyrm") one.phase = 2;
  });
  return played(failing, { type: "wait" });
}

/** Returns a run that is still inside the house, with every besieger gone. */
export function afterASiege(): string {
  const emptied = edited(besieged(), ({ section }) => {
    section.creatures = [];
  });
  return played(emptied, { type: "wait" });
}
