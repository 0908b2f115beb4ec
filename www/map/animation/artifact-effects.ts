// The effects of Artifacts, curses and the Magic Backpack.

import type { Figure } from "../../core/api.ts";
import { shifted } from "../drawing/brush.ts";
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
  TAU,
} from "../drawing/shapes.ts";
import { NIGHT } from "../palette.ts";
import { type Effect, shatter } from "./effects.ts";

/** A distance in tiles that reaches past the corner of any screen. */
const FAR = 40;
const HELD_SIZE = 2.2;
const above = (at: Point): Point => shifted(at, 0, -1.5);

/** The cave dims, and the Artifact rises, swells and trembles. */
export function artifactRising(figure: Figure, at: Point): Effect {
  return {
    ms: 480,
    draw(brush, progress) {
      const rise = 1 - (1 - progress) ** 3;
      const where = shifted(lerp(at, above(at), rise), Math.sin(progress * 70) * 0.07 * rise, 0);
      fill(brush.ctx, oval(at.x, at.y, FAR, FAR), withAlpha(NIGHT, 0.6 * rise));
      glow(brush.ctx, where.x, where.y, 1 + 2 * progress, figure.tint, 0.8 * progress);
      brush.figure(figure, where, 0.5 + (HELD_SIZE - 0.5) * rise);
    },
  };
}

/** The Artifact bursts in rays and shock waves that cross the whole screen. */
export function lastGasp(figure: Figure, at: Point): Effect {
  const { x, y } = above(at);
  const shards = shatter({ x: 0, y: 0 }, (brush, middle) => brush.figure(figure, middle, 1));
  return {
    ms: 950,
    draw(brush, progress, viewport) {
      const { ctx } = brush;
      const [spread, left] = [1 - (1 - progress) ** 3, 1 - progress];
      fill(ctx, oval(x, y, FAR, FAR), withAlpha(figure.tint, 0.4 * left ** 4));
      const rays = new Path2D();
      for (let i = 0; i < 14; i++) {
        const [angle, reach] = [(i * TAU) / 14 + progress * 0.3, (i % 2 ? 5 : 9) * spread + 1];
        const tip = (by: number): number[] => [
          x + Math.cos(angle + by) * reach,
          y + Math.sin(angle + by) * reach,
        ];
        polygon([x, y, ...tip(-0.07 * left), ...tip(0.07 * left)], rays);
      }
      fill(ctx, rays, withAlpha(figure.tint, 0.55 * left));
      glow(ctx, x, y, 4, "#fff4d8", 0.6 * left ** 2);
      for (const share of [1, 0.66, 0.36]) {
        const reach = 0.4 + 9 * spread * share;
        stroke(
          ctx,
          oval(at.x, at.y, reach, reach),
          withAlpha(figure.tint, left),
          0.3 * left * share,
        );
      }
      ctx.save();
      ctx.translate(x, y);
      ctx.scale(HELD_SIZE, HELD_SIZE);
      shards.draw(brush, progress, viewport);
      ctx.restore();
    },
  };
}

/** A curse winds down onto the player, or with `lifting`, up and away. */
export function curse(figure: Figure, at: Point, lifting: boolean): Effect {
  return {
    ms: 1000,
    draw(brush, progress) {
      const [far, strength] = [lifting ? progress : 1 - progress, Math.sin(progress * Math.PI)];
      softDisc(
        brush.ctx,
        at.x,
        at.y,
        3,
        lifting ? "#fff4d8" : "#2a0840",
        (lifting ? 0.3 : 0.8) * strength,
      );
      for (let i = 0; i < 8; i++) {
        const [angle, reach] = [(i * TAU) / 8 + far * 4, 0.3 + far * 2];
        const mote = shifted(at, Math.cos(angle) * reach, Math.sin(angle) * reach * 0.7);
        glow(brush.ctx, mote.x, mote.y, 0.35, figure.tint, strength);
      }
      brush.withOpacity(strength * 2, () =>
        brush.figure(figure, shifted(at, 0, -0.4 - far * 1.6), 0.6 + far),
      );
    },
  };
}

/** The new map opens out from the player, as through the mouth of the pack. */
export function iris(at: Point): Effect {
  return {
    ms: 520,
    draw({ ctx }, progress) {
      const reach = 0.6 + progress ** 2 * 15;
      const mouth = oval(at.x, at.y, reach, reach);
      stroke(ctx, oval(at.x, at.y, reach + FAR / 2, reach + FAR / 2), "#150c09", FAR);
      stroke(ctx, mouth, "#8a5423", 0.34);
      ctx.setLineDash([0.2, 0.2]);
      stroke(ctx, mouth, "#f6e3b4", 0.05);
      ctx.setLineDash([]);
    },
  };
}
