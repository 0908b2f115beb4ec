// Draws people, recruits and companions.
// They have faces and clothes, so that none is taken for a creature.

import type { CompanionView, ThingView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import type { Pose } from "../animation/animator.ts";
import { drawBar, drawTags } from "../creatures/labels.ts";
import { type Brush, GOLD, PAPER, shifted, tileCentre } from "../drawing/brush.ts";
import { type Area, contains, oval, type Point, stroke } from "../drawing/shapes.ts";
import { drawBody } from "./bodies.ts";

export const FRIEND = "#7fe0d0";

export function isPerson({ kind }: ThingView): boolean {
  return kind === "person" || kind === "recruit";
}

/** Draws a person facing the player. */
export function drawPerson(brush: Brush, person: ThingView, player: Point): void {
  const feet = shifted(tileCentre(person), 0, 0.36);
  brush.shadow(feet, 0.38);
  drawBody(brush, person.figure, feet, {
    facing: player.x < person.x ? -1 : 1,
    stretch: 1,
    flash: 0,
  });
}

/** Draws the name overhead, unless it would cover one of the `bodies`. */
export function drawName(brush: Brush, person: ThingView, bodies: Point[], canvasArea: Area): void {
  const at = tileCentre(person);
  if (!contains(canvasArea, at)) return;
  const name = person.name.charAt(0).toUpperCase() + person.name.slice(1);
  const forHire = person.kind === "recruit";
  const isTaken = (down: number): boolean =>
    bodies.some(({ x, y }) => x === person.x && y === person.y + down);
  brush.label(
    name,
    shifted(at, 0, isTaken(-1) ? 0.36 : -0.78),
    0.26,
    forHire ? FRIEND : GOLD,
    canvasArea,
  );
  if (forHire && !isTaken(-1) && !isTaken(1))
    brush.label(say("for_hire"), shifted(at, 0, 0.56), 0.21, FRIEND, canvasArea);
}

export function drawCompanion(brush: Brush, companion: CompanionView, pose: Pose): void {
  const ground = shifted(pose.at, 0, 0.34);
  brush.shadow(ground, 0.36);
  stroke(brush.ctx, oval(ground.x, ground.y, 0.42, 0.17), FRIEND, 0.05);
  drawBody(brush, companion.figure, shifted(ground, 0, -pose.lift), pose);
}

/** The health bar is drawn only once the companion is hurt, since its chip always has one. */
export function drawCompanionLabels(brush: Brush, companion: CompanionView, at: Point): void {
  const { health, max_health, tags } = companion;
  drawTags(brush, tags, shifted(at, -0.36, -0.52));
  if (health === max_health) return;
  drawBar(brush, shifted(at, 0, 0.36), 0.1, max_health, [[health, FRIEND]]);
  brush.text(`${health}`, shifted(at, -0.4, 0.42), 0.26, PAPER);
}
