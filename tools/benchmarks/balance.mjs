// Plays the bots and prints each figure of the game's balance beside its target. Any tuning moves
// these figures, so a miss is marked for a person to judge, and does not fail.
//   node tools/benchmarks/balance.mjs HOLLOWPACK SEEDS
import { execFileSync } from "node:child_process";

const [hollowpack, seeds] = process.argv.slice(2);

function sim(options) {
  const args = ["sim", ...options.split(" "), "--seeds", seeds, "--json"];
  return JSON.parse(execFileSync(hollowpack, args, { encoding: "utf8" }));
}

function report(what, value, least, most = Number.POSITIVE_INFINITY) {
  const target = Number.isFinite(most) ? `${least} to ${most}` : `at least ${least}`;
  const verdict = value >= least && value <= most ? "" : "  MISSED";
  console.log(`${value.toFixed(2).padStart(8)}  ${what} (target: ${target})${verdict}`);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const percentWon = (totals) => (100 * totals.wins) / totals.runs;

const careful = sim("--bot careful");
report("careful: percentage of runs won", percentWon(careful), 20, 50);
report("careful: runs stuck", careful.stuck, 0, 0);
const taps = sum(Object.values(careful.taps_by_action));
report(
  "careful: percentage of taps that are Rest",
  (100 * careful.taps_by_action.wait) / taps,
  0,
  10,
);
report("careful: percentage of taps that sort the pack", (100 * careful.pack_taps) / taps, 0, 2);
for (const [field, least] of Object.entries({
  structures: 7,
  crafted: 10,
  tool_wear: 10,
  artifacts_kept: 2,
  artifacts_broken: 4,
  curses: 0.5,
  hired: 1,
  barters: 0.5,
  camps_cleared: 2,
  secrets: 2,
})) {
  report(`careful: ${field} in a run`, careful[field] / careful.runs, least);
}
const unaided = (100 * careful.chambers_unaided) / careful.chambers;
report("careful: percentage of chambers solved unaided", unaided, 95);
const atNine = careful.by_depth[9];
report("careful: structures on reaching depth 9", atNine ? atNine.structures / atNine.runs : 0, 5);
report("careful: top levels in a win", careful.top_levels_in_wins / careful.wins, 2);
const houses = Object.keys(careful.houses).length;
report("careful: different houses for each run", houses / careful.runs, 0.75);
for (const move of "block shove parry lunge sweep vault pommel reverse smash rob".split(" ")) {
  report(`careful: uses of ${move} in a run`, (careful.moves[move] ?? 0) / careful.runs, 1);
}
report("careful: runs won through typed commands alone", sim("--bot careful --text").wins, 1);

for (const bot of ["keeper", "breaker", "hardest"]) {
  const lead = percentWon(careful) - percentWon(sim(`--bot ${bot}`));
  report(`${bot}: points by which careful wins more`, lead, 1);
}
const ways = [
  ...["miner", "angler", "thief", "pilgrim"].map((id) => `--origin ${id}`),
  ...["ossuary", "hive", "engine"].map((id) => `--network ${id}`),
  "--short",
];
const rates = ways.map((way) => percentWon(sim(`--bot careful ${way}`)));
for (const [index, way] of ways.entries()) {
  report(`careful ${way}: percentage of runs won`, rates[index], 1);
}
rates.push(percentWon(careful));
report("points between the best and the worst way", Math.max(...rates) - Math.min(...rates), 0, 15);
for (const theme of ["fire", "guard", "shoving"]) {
  const wins = sim(`--bot careful --theme ${theme}`).wins_by_set[theme] ?? 0;
  report(`following ${theme}: runs won with its full set`, wins, 1);
}

// The bots are compared depth for depth, because only `careful` lives to meet the hardest blows.
function healthLostEarly(totals) {
  const early = Object.entries(totals.by_depth).filter(([depth]) => Number(depth) <= 6);
  return sum(early.map(([, all]) => all.health_lost / all.runs));
}
const stepperLoss = healthLostEarly(sim("--bot stepper")) / healthLostEarly(careful);
report("stepper: health lost at depths 1 to 6, as a multiple of careful's", stepperLoss, 2);

const [reader, blind] = ["reader", "blind"].map((bot) => {
  const totals = sim(`--bot ${bot} --want tough`);
  return (totals.gathered.tough ?? 0) / totals.tool_wear;
});
report("reader: tough portions for its wear, as a multiple of blind's", reader / blind, 1.5);

const percentReaching = (totals, depth) =>
  (100 * (totals.by_depth[depth]?.runs ?? 0)) / totals.runs;
const stander = sim("--bot stander");
const standerHurt = (100 * stander.by_depth[1].runs_hurt) / stander.runs;
report("stander: percentage hurt in the first cave", standerHurt, 90);
report("stander: percentage past the first guardian", percentReaching(stander, 4), 0, 10);
report("casual: percentage past the first cave", percentReaching(sim("--bot casual"), 2), 95);
const gentle = sim("--bot casual --gentle");
report("casual: percentage of Gentle runs won", percentWon(gentle), 25);

const reckless = sim("--bot reckless");
const earlyDeaths = sum([2, 3, 4, 5, 6].map((depth) => reckless.deaths_by_depth[depth] ?? 0));
report("reckless: percentage of runs won", percentWon(reckless), 0, 2);
report("reckless: percentage dead at depths 2 to 6", (100 * earlyDeaths) / reckless.runs, 50);
