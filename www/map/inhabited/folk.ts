// People, adventurers and companions. They have faces and clothes, so that none is taken for a creature.

import type { CompanionView, ThingView } from "../../core.ts";
import { say } from "../../page-content.ts";
import { type Brush, GOLD, middleOf, PAPER, shifted } from "../brush.ts";
import { drawBar, drawTags } from "../creature-signs.ts";
import type { Pose } from "../motion.ts";
import { type Area, holds, oval, type Point, stroke } from "../shapes.ts";
import { drawBody } from "./bodies.ts";

export const FRIEND = "#7fe0d0";

export function isFolk({ kind }: ThingView): boolean {
  return kind === "person" || kind === "recruit";
}

/** They turn to face the player. */
export function drawPerson(brush: Brush, person: ThingView, player: Point): void {
  const feet = shifted(middleOf(person), 0, 0.36);
  brush.shadow(feet, 0.38);
  drawBody(brush, person.figure, feet, {
    facing: player.x < person.x ? -1 : 1,
    stretch: 1,
    flash: 0,
  });
}

/** Overhead, unless that would put it on one of the `bodies`. */
export function drawName(brush: Brush, person: ThingView, bodies: Point[], view: Area): void {
  const at = middleOf(person);
  if (!holds(view, at)) return;
  const name = person.name.charAt(0).toUpperCase() + person.name.slice(1);
  const forHire = person.kind === "recruit";
  const isTaken = (down: number): boolean =>
    bodies.some(({ x, y }) => x === person.x && y === person.y + down);
  brush.placard(
    name,
    shifted(at, 0, isTaken(-1) ? 0.36 : -0.78),
    0.26,
    forHire ? FRIEND : GOLD,
    view,
  );
  if (forHire && !isTaken(-1) && !isTaken(1))
    brush.placard(say("for_hire"), shifted(at, 0, 0.56), 0.21, FRIEND, view);
}

export function drawCompanion(brush: Brush, companion: CompanionView, pose: Pose): void {
  const ground = shifted(pose.at, 0, 0.34);
  brush.shadow(ground, 0.36);
  stroke(brush.pen, oval(ground.x, ground.y, 0.42, 0.17), FRIEND, 0.05);
  drawBody(brush, companion.figure, shifted(ground, 0, -pose.lift), pose);
}

/** A bar only once it is hurt: its chip always has one. */
export function drawCompanionSigns(brush: Brush, companion: CompanionView, at: Point): void {
  const { health, max_health, tags } = companion;
  drawTags(brush, tags, shifted(at, -0.36, -0.52));
  if (health === max_health) return;
  drawBar(brush, shifted(at, 0, 0.36), 0.1, max_health, [[health, FRIEND]]);
  brush.text(`${health}`, shifted(at, -0.4, 0.42), 0.26, PAPER);
}
