// Draws the bodies of creatures. Their numbers are in `labels.ts`.

import type { CreatureView, LurkerView } from "../../core/api.ts";
import type { Pose } from "../animation/animator.ts";
import { type Brush, DANGER, type Placement, shifted, tileCentre } from "../drawing/brush.ts";
import { mix } from "../drawing/colour.ts";
import { glow, oval, stroke, TAU } from "../drawing/shapes.ts";
import { drawDowndraught, drawSweat, withStrain } from "./body-effects.ts";

/** Returns the width of a creature's figure, in tiles. */
export function sizeOf({ guardian, max_health }: CreatureView): number {
  return guardian ? 1.4 : Math.min(1.05, 0.72 + max_health * 0.024);
}

export function placementOf(creature: CreatureView, pose: Pose): Placement {
  const { mind, unconscious, strain } = creature;
  const size = sizeOf(creature);
  const upright = withStrain(mind === "asleep" ? { ...pose, stretch: 0.9 } : pose, strain);
  const transform = unconscious ? { facing: pose.facing, stretch: 1.12, spin: TAU / 4 } : upright;
  const height = size * (unconscious ? 0.76 : upright.stretch);
  return { at: shifted(pose.at, 0, 0.38 - height / 2 - pose.lift), size, transform };
}

export function drawCreature(brush: Brush, creature: CreatureView, pose: Pose): void {
  const { figure, mind, unconscious, guardian, strain } = creature;
  const { at, size, transform } = placementOf(creature, pose);
  const ground = shifted(pose.at, 0, 0.34);
  if (guardian) {
    glow(brush.ctx, pose.at.x, pose.at.y - 0.3, 1.9, figure.tint, 0.26);
    // A guardian overhangs its neighbours, so a ring shows which tile it is on.
    stroke(brush.ctx, oval(ground.x, ground.y - 0.06, 0.52, 0.22), figure.tint, 0.04);
  } else if (mind === "hunting" && !unconscious) {
    glow(brush.ctx, pose.at.x, pose.at.y - pose.lift, 0.7, DANGER, 0.16);
  }
  brush.shadow(ground, size * 0.44 * (1 - pose.lift * 0.5));
  if (creature.airborne) drawDowndraught(brush, ground, pose.lift);

  const tint = mix(figure.tint, "#55586a", unconscious ? 0.25 : 0);
  brush.figure({ ...figure, tint }, at, size, transform);
  if (pose.flash > 0) {
    brush.withOpacity(pose.flash, () =>
      brush.figure({ ...figure, tint: "#ffffff" }, at, size, transform),
    );
  }
  const head = shifted(at, 0, -size * (transform.stretch ?? 1) * 0.25);
  if (!unconscious) drawSweat(brush, head, size, strain);
}

/** Draws a creature that is out of sight, where it was last seen. */
export function drawLurker(brush: Brush, { at, figure }: LurkerView): void {
  const tint = mix(figure.tint, "#5a6cb0", 0.5);
  brush.withOpacity(0.6, () => {
    brush.figure({ ...figure, tint }, tileCentre(at), 0.8);
    brush.text("?", shifted(tileCentre(at), 0.36, -0.28), 0.28, "#c5cbe0");
  });
}
