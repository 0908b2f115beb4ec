// Random numbers that depend only on position, so that neighbouring chunks agree and nothing is
// stored.

/** Hashes three integers to a number from 0 up to 1. */
export function hash(x: number, y: number, salt: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Returns the next random number between two bounds, by default 0 and 1. */
export type Random = (low?: number, high?: number) => number;

export function randomAt(x: number, y: number, salt: number): Random {
  let drawn = salt * 997;
  return (low = 0, high = 1) => low + (high - low) * hash(x, y, drawn++);
}

/** Returns value noise between -1 and 1, which changes about once per unit. */
export function smoothNoise(x: number, y: number, salt: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const [across, down] = [ease(x - left), ease(y - top)];
  const row = (at: number): number =>
    hash(left, at, salt) * (1 - across) + hash(left + 1, at, salt) * across;
  return (row(top) * (1 - down) + row(top + 1) * down) * 2 - 1;
}
