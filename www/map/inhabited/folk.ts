// People, adventurers and companions. They have faces and clothes, so that none is taken for a creature.

import type { CompanionView, Figure, ThingView } from "../../core.ts";
import { mix } from "../../figures/colour.ts";
import { say } from "../../page-content.ts";
import { type Brush, GOLD, INK, middleOf, PAPER, shifted } from "../brush.ts";
import { drawBar, drawTags } from "../creature-signs.ts";
import type { Pose } from "../motion.ts";
import { hash } from "../scatter.ts";
import { type Area, fill, holds, oval, type Point, stroke } from "../shapes.ts";

export const FRIEND = "#7fe0d0";
const SKINS = ["#f2c9a0", "#d9a070", "#a86c44", "#e8b890"];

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
    brush.text(say("for_hire"), shifted(at, 0, 0.48), 0.22, FRIEND);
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

/** A cloak in the figure's colour, with the figure held as the badge of a trade. */
function drawBody(
  brush: Brush,
  figure: Figure,
  feet: Point,
  { facing, stretch, flash }: Pick<Pose, "facing" | "stretch" | "flash">,
): void {
  const { pen } = brush;
  const cloth = mix(mix(figure.tint, "#3a2440", 0.35), "#ffffff", flash);
  const skin =
    SKINS[Math.floor(hash(figure.icon.length, figure.icon.charCodeAt(0), 33) * SKINS.length)];
  const cloak = new Path2D();
  cloak.moveTo(-0.28, -0.02);
  cloak.bezierCurveTo(-0.28, -0.72, 0.28, -0.72, 0.28, -0.02);
  cloak.quadraticCurveTo(0, 0.06, -0.28, -0.02);
  const hood = oval(0, -0.66, 0.22, 0.22);
  pen.save();
  pen.translate(feet.x, feet.y);
  pen.scale(facing / stretch, stretch);
  for (const part of [cloak, hood]) {
    stroke(pen, part, INK, 0.08);
    fill(pen, part, cloth);
  }
  fill(pen, oval(0.04, -0.64, 0.15, 0.145), skin ?? PAPER);
  fill(pen, oval(0.11, -0.66, 0.02, 0.028, oval(0, -0.66, 0.02, 0.028)), INK);
  pen.restore();
  brush.medal(figure, shifted(feet, -facing * 0.24, -0.25), 0.22);
}
