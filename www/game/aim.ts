import type { Dir, MoveView, Pos } from "../core.ts";

type Target = MoveView["targets"][number];

const THUMB_PIXELS = 36;

const HEADINGS: Record<Dir, Pos> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** Far targets shrink the tiles to less than a thumb, and then a near miss counts. */
export function targetAt(aim: MoveView, tile: Pos, tilePixels: number): Target | undefined {
  const slack = tilePixels < THUMB_PIXELS ? 1.5 : 0;
  const miss = ({ x, y }: Pos): number => Math.hypot(x - tile.x, y - tile.y);
  return aim.targets.filter((one) => miss(one) <= slack).sort((a, b) => miss(a) - miss(b))[0];
}

/** The target that lies most nearly that way. */
export function targetTowards(aim: MoveView, from: Pos, dir: Dir): Target | undefined {
  const bearing = ({ x, y }: Pos): number => {
    const [across, down] = [x - from.x, y - from.y];
    return (across * HEADINGS[dir].x + down * HEADINGS[dir].y) / Math.hypot(across, down);
  };
  const ahead = aim.targets.filter((one) => bearing(one) > 0);
  ahead.sort((a, b) => bearing(b) - bearing(a));
  // Bare ground always lies dead ahead, and would win over the creature that was meant.
  return ahead.find(({ damage }) => damage > 0) ?? ahead[0];
}
