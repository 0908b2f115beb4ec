import type { Pos } from "../../core/api.ts";
import type { Effect } from "../animation/effects.ts";
import { INK } from "../drawing/brush.ts";
import { withAlpha } from "../drawing/colour.ts";
import {
  fill,
  glow,
  lerp,
  oval,
  type Point,
  polygon,
  softDisc,
  stroke,
} from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";

/**
 * An `attacked` event does not name its move, so a shot is recognised by its origin and its range.
 */
export function isCannonShot({ creatures, player, moves }: DrawnView, from: Pos, to: Pos): boolean {
  const isAt = (a: Pos, b: Pos): boolean => a.x === b.x && a.y === b.y;
  if (!isAt(player, from)) return creatures.some((one) => one.seizable && isAt(one, from));
  const targets = moves.find(({ manned }) => manned)?.targets ?? [];
  return Math.hypot(to.x - from.x, to.y - from.y) >= 2 && targets.some((one) => isAt(one, to));
}

/** Shows a flash and smoke at the muzzle, and a ball that flies straight. */
export function cannonShot(from: Point, to: Point): Effect {
  const distance = Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
  const muzzle = lerp(from, to, 0.6 / distance);
  return {
    ms: 160 + distance * 25,
    draw({ ctx }, progress) {
      const ball = lerp(muzzle, to, progress);
      softDisc(ctx, muzzle.x, muzzle.y, 0.6 + progress, "#d8d0c8", 0.8 * (1 - progress));
      glow(ctx, muzzle.x, muzzle.y, 2, "#ffb040", 1 - progress);
      stroke(ctx, polygon([muzzle.x, muzzle.y, ball.x, ball.y]), withAlpha("#ffd890", 0.6), 0.1);
      stroke(ctx, oval(ball.x, ball.y, 0.16, 0.16), "#ffb040", 0.06);
      fill(ctx, oval(ball.x, ball.y, 0.16, 0.16), INK);
    },
  };
}
