// Times the core against rot-js in one process. The two take turns, so that other work on the
// machine slows both alike.

import * as ROT from "rot-js";
import init, { new_run, read, shared_snapshot, snapshot, step } from "../../pkg/hollowpack.js";

const WARM_UP = 100;
const ROUNDS = 400;
const SIDE = 64;
const MOST_TURNS = 400;

await init();

function rotCave(seed) {
  ROT.RNG.setSeed(seed);
  const map = new ROT.Map.Cellular(SIDE, SIDE);
  map.randomize(0.5);
  for (let generation = 0; generation < 4; generation++) map.create();
  const floor = [];
  map.connect((x, y, wall) => wall || floor.push([x, y]), 0);
  return floor;
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** `prepare` is not timed, and makes the argument that both sides are given. */
function compare(name, ours, theirs, prepare = (round) => round) {
  const times = [[], []];
  for (let round = 1; round <= WARM_UP + ROUNDS; round++) {
    const given = prepare(round);
    for (const [side, work] of [ours, theirs].entries()) {
      const time = timed(() => work(given));
      if (round > WARM_UP) times[side].push(time);
    }
  }
  const [core, rot] = times.map((all) => all.sort((a, b) => a - b)[ROUNDS / 2]);
  const ratio = (rot / core).toFixed(1);
  console.log(`${name}: ${core.toFixed(3)} ms against ${rot.toFixed(3)} ms, or 1/${ratio}`);
}

compare(
  "new_run at depth 14, against a connected 64×64 cellular cave",
  (round) => new_run({ seed: String(round), depth: 14 }).free(),
  rotCave,
);

const floor = rotCave(1);
const open = new Set(floor.map(([x, y]) => y * SIDE + x));
const isOpen = (x, y) => x >= 0 && x < SIDE && open.has(y * SIDE + x);
function sightAndPath() {
  new ROT.FOV.PreciseShadowcasting(isOpen).compute(...floor[0], 7, () => {});
  new ROT.Path.AStar(...floor.at(-1), isOpen, { topology: 4 }).compute(...floor[0], () => {});
}

function playTurn({ run, action }, look = snapshot) {
  step(run, action);
  look(run);
}

const waiting = { run: new_run({ seed: "1", depth: 14 }), action: { type: "wait" } };
compare(
  "step and snapshot at depth 14, against a field of view and an A* path",
  () => playTurn(waiting),
  sightAndPath,
);

compare(
  "The same with shared_snapshot, which the page calls",
  () => playTurn(waiting, shared_snapshot),
  sightAndPath,
);

/** Explores seed after seed, and yields each turn that has a hunter beside the player, unplayed. */
function* fightTurns() {
  for (let seed = 1; ; seed++) {
    const run = new_run({ seed: String(seed), depth: 14 });
    for (let turn = 0; turn < MOST_TURNS; turn++) {
      const { phase, player, creatures, actions } = snapshot(run);
      if (phase !== "playing") break;
      const hunters = creatures.filter(({ mind }) => mind === "hunting");
      const foe = hunters.find(({ x, y }) => Math.abs(x - player.x) + Math.abs(y - player.y) === 1);
      const strikes = foe && player.stamina > 1;
      const explores = !hunters.length && actions.some(({ action }) => action.type === "explore");
      const isAtPuzzle = actions.some(({ action }) => action.type === "assist");
      const action = strikes
        ? { type: "travel", x: foe.x, y: foe.y }
        : { type: explores ? (isAtPuzzle ? "assist" : "explore") : "wait" };
      if (!isAccepted(run, action)) break;
      if (foe) yield { run, action };
      else while (step(run, action).some((event) => event.type === "progress" && event.go_on));
    }
    run.free();
  }
}

function isAccepted(run, action) {
  try {
    read(run, { type: "preview", action });
    return true;
  } catch (error) {
    if (!error.code) throw error;
    return false;
  }
}

const fights = fightTurns();
compare(
  "step and snapshot in fights at depth 14, against the same",
  playTurn,
  sightAndPath,
  () => fights.next().value,
);
compare(
  "The same with shared_snapshot",
  (turn) => playTurn(turn, shared_snapshot),
  sightAndPath,
  () => fights.next().value,
);
