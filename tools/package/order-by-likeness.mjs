// @ts-check
// Orders byte strings so that each comes soon after those that it is most like. Gzip looks back only
// 32 KB for a repeat, so it finds many more in this order.

/** Two strings are alike by the runs of this many bytes that they share. */
const RUN = 6;
/** A run that is in more strings than this is always near at hand, and is costly to count. */
const MOST_HOLDERS = 400;
/** How much of a string's pull on the others is left after each later string. */
const FADING = 0.93;
/** This is added to each string's count of runs, so that a tiny one does not win on a single match. */
const HANDICAP = 20;

/**
 * Returns the indexes of `strings` in their new order. Each is the one with the largest share of its
 * runs in the strings just before it, and a rare run counts for more than a common one.
 * @param {Uint8Array[]} strings
 */
export function orderByLikeness(strings) {
  const runs = strings.map(hashesOfRuns);
  const holders = holdersOfEach(runs);
  const pull = new Float64Array(strings.length);
  const waiting = strings.map((_, index) => index);
  const order = [];
  for (let place = 0; waiting.length > 0; ) {
    const [chosen = 0] = waiting.splice(place, 1);
    order.push(chosen);
    for (const run of runs[chosen] ?? []) {
      const others = holders.get(run) ?? [];
      if (others.length > MOST_HOLDERS) continue;
      const weight = 1 / Math.sqrt(others.length);
      for (const other of others) pull[other] = (pull[other] ?? 0) + weight;
    }
    let best = -1;
    waiting.forEach((index, at) => {
      const share = (pull[index] ?? 0) / ((runs[index]?.length ?? 0) + HANDICAP);
      if (share > best) [best, place] = [share, at];
      pull[index] = (pull[index] ?? 0) * FADING;
    });
  }
  return order;
}

/** @param {Uint8Array} bytes */
function hashesOfRuns(bytes) {
  /** @type {Set<number>} */
  const hashes = new Set();
  for (let end = RUN; end <= bytes.length; end++) {
    let hash = 0;
    for (let at = end - RUN; at < end; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 16777619);
    // A number of 30 bits is kept unboxed, which makes the set and the map much quicker.
    hashes.add(hash >> 2);
  }
  return [...hashes];
}

/**
 * For each run, the indexes of the strings that have it.
 * @param {number[][]} runs
 */
function holdersOfEach(runs) {
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  runs.forEach((ofOneString, index) => {
    for (const run of ofOneString) {
      const others = holders.get(run);
      if (others) others.push(index);
      else holders.set(run, [index]);
    }
  });
  return holders;
}
