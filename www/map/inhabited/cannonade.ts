import type { Pos, Snapshot } from "../../core.ts";
import { faded } from "../../figures/colour.ts";
import { INK } from "../brush.ts";
import type { Effect } from "../effects.ts";
import { between, fill, glow, haze, oval, type Point, polygon, stroke } from "../shapes.ts";

/** No event names its move, so a shot is told by where it starts and how far it goes. */
export function isCannonShot({ creatures, player, moves }: Snapshot, from: Pos, to: Pos): boolean {
  const isAt = (a: Pos, b: Pos): boolean => a.x === b.x && a.y === b.y;
  if (!isAt(player, from)) return creatures.some((one) => one.seizable && isAt(one, from));
  const targets = moves.find(({ id }) => id === "fire")?.targets ?? [];
  return Math.hypot(to.x - from.x, to.y - from.y) >= 2 && targets.some((one) => isAt(one, to));
}

/** A flash and smoke at the muzzle, and a ball that flies flat. */
export function cannonShot(from: Point, to: Point): Effect {
  const distance = Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
  const muzzle = between(from, to, 0.6 / distance);
  return {
    ms: 160 + distance * 25,
    draw({ pen }, progress) {
      const ball = between(muzzle, to, progress);
      haze(pen, muzzle.x, muzzle.y, 0.6 + progress, "#d8d0c8", 0.8 * (1 - progress));
      glow(pen, muzzle.x, muzzle.y, 2, "#ffb040", 1 - progress);
      stroke(pen, polygon([muzzle.x, muzzle.y, ball.x, ball.y]), faded("#ffd890", 0.6), 0.1);
      stroke(pen, oval(ball.x, ball.y, 0.16, 0.16), "#ffb040", 0.06);
      fill(pen, oval(ball.x, ball.y, 0.16, 0.16), INK);
    },
  };
}
