// The general effects, such as sparks and rising numbers.
// Each function returns one for the `Animator` to play.

import type { Figure, Pos, ThingView } from "../../core/api.ts";
import { type Brush, GOLD, shifted, tileCentre, tileShape } from "../drawing/brush.ts";
import { withAlpha } from "../drawing/colour.ts";
import { randomAt } from "../drawing/noise.ts";
import {
  type Area,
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
import { drawPointers } from "../edge-pointers.ts";
import { drawThing } from "../things.ts";

/** A short animation that is drawn over the map. */
export interface Effect {
  ms: number;
  /** `progress` runs from 0 to 1. `viewport` is in tiles. */
  draw(brush: Brush, progress: number, viewport: Area): void;
  /** Draws what should be seen while the effect waits for its start. */
  drawBeforeStart?(brush: Brush): void;
  /** The effect carries information, so with reduced motion it is shown as a still frame. */
  isEssential?: boolean;
}

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
const lateFade = (progress: number): number => (1 - progress) * 3;

export function risingText(text: string, at: Point, colour: string, size = 0.5): Effect {
  return {
    ms: 850,
    isEssential: true,
    draw(brush, progress) {
      const pop = 1 + Math.max(0, 0.5 - progress * 4);
      const where = shifted(at, 0, -0.1 - easeOut(progress) * 0.45);
      brush.withOpacity(lateFade(progress), () => brush.text(text, where, size * pop, colour));
    },
  };
}

export function risingFigure(figure: Figure, at: Point): Effect {
  return {
    ms: 700,
    isEssential: true,
    draw(brush, progress) {
      const where = shifted(at, 0, -0.2 - easeOut(progress) * 0.85);
      brush.withOpacity(lateFade(progress), () => {
        glow(brush.ctx, where.x, where.y, 0.7, figure.tint, 0.4);
        brush.figure(figure, where, 0.58);
      });
    },
  };
}

export function ring(at: Point, colour: string, radius = 1): Effect {
  return {
    ms: 480,
    draw({ ctx }, progress) {
      const reach = 0.2 + easeOut(progress) * radius;
      glow(ctx, at.x, at.y, radius * 1.2, colour, 0.35 * (1 - progress));
      stroke(
        ctx,
        oval(at.x, at.y, reach, reach),
        withAlpha(colour, 1 - progress),
        0.1 * (1 - progress) + 0.01,
      );
    },
  };
}

export function sparks(at: Point, colour: string, count: number): Effect {
  return {
    ms: 420,
    draw({ ctx }, progress) {
      const random = randomAt(Math.floor(at.x), Math.floor(at.y), count);
      const specks = new Path2D();
      for (let i = 0; i < count; i++) {
        const [angle, reach] = [random(0, TAU), random(0.3, 0.95) * easeOut(progress)];
        const size = random(0.035, 0.075) * (1 - progress);
        const y = at.y + Math.sin(angle) * reach * 0.8 + progress ** 2 * 0.35;
        oval(at.x + Math.cos(angle) * reach, y, size, size, specks);
      }
      fill(ctx, specks, colour);
    },
  };
}

/** An element bursts over a tile. */
export function puff(at: Point, colour: string): Effect {
  return {
    ms: 360,
    draw({ ctx }, progress) {
      softDisc(ctx, at.x, at.y, 0.4 + easeOut(progress) * 0.6, colour, 0.8 * (1 - progress));
    },
  };
}

/** Dust is kicked up by a take-off or a landing. */
export function dust(ground: Point): Effect {
  return {
    ms: 380,
    draw({ ctx }, progress) {
      const reach = 0.25 + easeOut(progress) * 0.5;
      const cloud = oval(ground.x, ground.y, reach, reach * 0.38);
      stroke(ctx, cloud, withAlpha("#e8dcc8", 0.8 * (1 - progress)), 0.13 * (1 - progress) + 0.01);
    },
  };
}

/** The tiles of a blow flash, and a slash crosses each. */
export function blow(tiles: Pos[], colour: string): Effect {
  return {
    ms: 280,
    draw({ ctx }, progress) {
      for (const tile of tiles) {
        fill(ctx, tileShape(tile), withAlpha(colour, 0.6 * (1 - progress)));
        const [from, to] = [shifted(tile, 1, 0), shifted(tile, 0, 1)];
        const [tail, head] = [lerp(from, to, progress ** 2), lerp(from, to, easeOut(progress))];
        const belly = lerp(tail, head, 0.5);
        const slash = new Path2D();
        slash.moveTo(tail.x, tail.y);
        slash.quadraticCurveTo(belly.x + 0.2, belly.y + 0.2, head.x, head.y);
        slash.quadraticCurveTo(belly.x + 0.06, belly.y + 0.06, tail.x, tail.y);
        fill(ctx, slash, withAlpha("#ffffff", 1 - progress ** 2));
      }
    },
  };
}

export function thrownItem(figure: Figure, from: Point, to: Point): Effect {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  return {
    ms: 110 + distance * 35,
    draw(brush, progress) {
      const at = lerp(from, to, progress);
      const height = Math.sin(progress * Math.PI) * (0.25 + distance * 0.12);
      brush.shadow(shifted(at, 0, 0.3), 0.16);
      brush.figure(figure, shifted(at, 0, -height), 0.48, { spin: progress * TAU });
    },
  };
}

/** What `whole` draws flies apart in wedges. */
export function shatter(at: Point, whole: (brush: Brush, at: Point) => void): Effect {
  const wedges = 7;
  return {
    ms: 560,
    draw(brush, progress) {
      const { ctx } = brush;
      for (let i = 0; i < wedges; i++) {
        const spoke = (share: number): [number, number] => {
          const angle = ((i + share) * TAU) / wedges;
          return [Math.cos(angle), Math.sin(angle)];
        };
        const [x, y] = spoke(0.5);
        const reach = easeOut(progress) * (0.4 + (i % 3) * 0.14);
        ctx.save();
        ctx.translate(at.x + x * reach, at.y + y * reach + progress ** 2 * 0.4);
        ctx.rotate(progress * (i % 2 ? 1.1 : -0.9));
        ctx.clip(polygon([0, 0, ...spoke(0), ...spoke(1)]));
        brush.withOpacity((1 - progress) * 1.8, () => whole(brush, { x: 0, y: 0 }));
        ctx.restore();
      }
    },
  };
}

/** A flood sinks away; any other gate shudders up into the roof. */
export function gateOpening(gate: ThingView): Effect {
  const draw: Effect["draw"] = (brush, progress) => {
    const { ctx } = brush;
    const frame = new Path2D();
    frame.rect(gate.x - 0.2, gate.y - 0.25, 1.4, 1.35);
    ctx.save();
    ctx.clip(frame);
    if (gate.kind === "flood")
      softDisc(ctx, gate.x + 0.5, gate.y + 0.5, 0.7, "#1a7fb8", 1 - progress);
    if (gate.kind === "flood") ctx.translate(0, progress * 1.2);
    else ctx.translate(Math.sin(progress * 60) * 0.025, -(progress ** 1.5) * 1.25);
    brush.withOpacity(lateFade(progress), () => drawThing(brush, gate, true, 0));
    ctx.restore();
  };
  return {
    ms: 620,
    draw,
    drawBeforeStart: (brush) => draw(brush, 0, { left: 0, top: 0, right: 0, bottom: 0 }),
  };
}

/** Points out a gate that opened out of sight. */
export function beacon(tile: Pos, figure: Figure): Effect {
  const at = tileCentre(tile);
  return {
    ms: 3200,
    isEssential: true,
    draw(brush, progress, viewport) {
      ring(at, figure.tint, 1.4).draw(brush, (progress * 4) % 1, viewport);
      brush.withOpacity((1 - progress) * 6, () =>
        drawPointers({ brush, viewport }, [{ to: at, figure, colour: GOLD }]),
      );
    },
  };
}
