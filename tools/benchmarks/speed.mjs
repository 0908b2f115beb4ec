// Times the core against rot-js in one process. The two take turns, so that other work on the
// machine slows both alike.

import * as ROT from "rot-js";
import init, { new_run, snapshot, step } from "../../pkg/hollowpack.js";

const WARM_UP = 100;
const ROUNDS = 400;
const SIDE = 64;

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

function compare(name, ours, theirs) {
  const times = [[], []];
  for (let round = 1; round <= WARM_UP + ROUNDS; round++) {
    for (const [side, work] of [ours, theirs].entries()) {
      const time = timed(() => work(round));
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
const run = new_run({ seed: "1", depth: 14 });
compare(
  "step and snapshot at depth 14, against a field of view and an A* path",
  () => {
    step(run, { type: "wait" });
    snapshot(run);
  },
  () => {
    new ROT.FOV.PreciseShadowcasting(isOpen).compute(...floor[0], 7, () => {});
    new ROT.Path.AStar(...floor.at(-1), isOpen, { topology: 4 }).compute(...floor[0], () => {});
  },
);
