// The effects for mining, fishing and crafting.

import type { Figure } from "../../core/api.ts";
import type { Effect } from "../animation/effects.ts";
import { type Brush, GOLD, PAPER, shifted } from "../drawing/brush.ts";
import { glow, lerp, oval, type Point, stroke, TAU } from "../drawing/shapes.ts";

/** A tool is raised, and brought down on `to` as the effect ends. */
export function swing(tool: Figure, from: Point, to: Point): Effect {
  const facing = to.x < from.x ? -1 : 1;
  return {
    ms: 260,
    draw(brush, progress) {
      const fallen = progress ** 3;
      // For a swing north or south, the tool is raised to one side, so that neither body hides it.
      const aside = to.x === from.x ? (fallen - 1) * 0.6 : 0;
      const at = shifted(lerp(from, to, 0.3 + fallen * 0.4), aside, -0.55 + fallen * 0.4);
      brush.figure(tool, at, 0.7, { facing, spin: facing * (fallen * 1.6 - 0.9) });
    },
  };
}

export function cast(rod: Figure, from: Point, to: Point): Effect {
  return {
    ms: 340,
    draw(brush, progress) {
      const hook = shifted(lerp(from, to, progress), 0, -Math.sin(progress * Math.PI) * 0.9);
      drawFishingLine(brush, rod, from, hook, -0.4);
    },
  };
}

/** Draws a rod at `from` and its line to `to`. A line with no `slack` is taut. */
export function drawFishingLine(
  brush: Brush,
  rod: Figure | null,
  from: Point,
  to: Point,
  slack = 0,
): void {
  const facing = to.x < from.x ? -1 : 1;
  const tip = shifted(from, facing * 0.55, -0.5);
  const belly = shifted(lerp(tip, to, 0.5), 0, slack);
  const line = new Path2D();
  line.moveTo(tip.x, tip.y);
  line.quadraticCurveTo(belly.x, belly.y, to.x, to.y);
  stroke(brush.ctx, oval(to.x, to.y, 0.04, 0.04, line), PAPER, 0.03);
  if (rod) brush.figure(rod, shifted(from, facing * 0.33, -0.24), 0.6, { facing });
}

/** A fish arcs through the air. */
export function fishLeap(fish: Figure, from: Point, to: Point): Effect {
  return {
    ms: 440,
    draw(brush, progress) {
      const at = shifted(lerp(from, to, progress), 0, -Math.sin(progress * Math.PI) * 1.1);
      brush.figure(fish, at, 0.62, { spin: Math.sin(progress * 14) * 0.5 });
    },
  };
}

/** Sparks close in over the player's head, and the new thing swells out of them. */
export function crafting(made: Figure, maker: Point): Effect {
  const { x, y } = shifted(maker, 0, -1);
  return {
    ms: 1000,
    isEssential: true,
    draw(brush, progress) {
      const formed = Math.min(1, progress / 0.35);
      const sparks = new Path2D();
      for (let i = 0; i < 10 && formed < 1; i++) {
        const [angle, reach] = [(i * TAU) / 10 + formed * 2, 1 - formed];
        oval(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, 0.02, 0.02, sparks);
      }
      stroke(brush.ctx, sparks, GOLD, 0.06);
      brush.withOpacity(Math.min(formed, (1 - progress) * 4), () => {
        glow(brush.ctx, x, y, 1.1, GOLD, 0.5);
        brush.figure(made, { x, y }, 0.85, { stretch: 2 - formed });
      });
    },
  };
}
