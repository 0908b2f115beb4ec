// Draws the signs of power, strain and flight on the player and on creatures.

import type { Pose } from "../animation/animator.ts";
import { type Brush, INK } from "../drawing/brush.ts";
import { withAlpha } from "../drawing/colour.ts";
import { fill, glow, oval, type Point, stroke } from "../drawing/shapes.ts";

const SWEAT_DROPS = [
  [-0.3, 0],
  [-0.43, 0.17],
  [-0.22, -0.17],
] as const;

/** A body sags as it tires. */
export function withStrain(pose: Pose, strain: number): Pose {
  return { ...pose, stretch: pose.stretch - strain * 0.035 };
}

/** Draws one drop of sweat behind the head for each level of strain. */
export function drawSweat({ ctx }: Brush, head: Point, facing: number, strain: number): void {
  const beads = new Path2D();
  for (const [across, down] of SWEAT_DROPS.slice(0, strain)) {
    const [x, y] = [head.x + across * facing, head.y + down];
    beads.moveTo(x, y - 0.11);
    beads.bezierCurveTo(x + 0.13, y + 0.08, x - 0.13, y + 0.08, x, y - 0.11);
  }
  stroke(ctx, beads, INK, 0.04);
  fill(ctx, beads, "#aee8ff");
}

/** Draws flames behind a body that stands at `feet`. */
export function drawAura({ ctx }: Brush, feet: Point, colour: string): void {
  glow(ctx, feet.x, feet.y - 0.45, 1.4, colour, 0.3);
  for (const [size, tint, opacity] of [
    [1, colour, 0.55],
    [0.8, "#ffe9a0", 0.6],
  ] as const) {
    const flame = new Path2D();
    const at = (x: number, y: number): [number, number] => [feet.x + x * size, feet.y - y * size];
    for (const side of [-1, 1]) {
      flame.moveTo(...at(0, -0.1));
      flame.bezierCurveTo(
        ...at(side * 0.6, -0.1),
        ...at(side * 0.68, 0.35),
        ...at(side * 0.7, 0.78),
      );
      flame.lineTo(...at(side * 0.52, 0.6));
      flame.quadraticCurveTo(...at(side * 0.56, 0.9), ...at(side * 0.44, 1.25));
      flame.lineTo(...at(side * 0.28, 1.02));
      flame.quadraticCurveTo(...at(side * 0.2, 1.3), ...at(0, 1.55));
    }
    fill(ctx, flame, withAlpha(tint, opacity));
  }
}

/** Draws rings of air between a flyer and its shadow. */
export function drawDowndraught({ ctx }: Brush, ground: Point, lift: number): void {
  const rings = oval(ground.x, ground.y - lift * 0.3, 0.13, 0.035);
  oval(ground.x, ground.y - lift * 0.65, 0.22, 0.055, rings);
  stroke(ctx, rings, "#dff0ff90", 0.025);
}
