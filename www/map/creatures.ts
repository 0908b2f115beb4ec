import type { CreatureView, PlayerView, Tag } from "../core.ts";
import type { Figure } from "../figures/sprites.ts";
import { figure } from "../page-content.ts";
import { type Brush, DANGER, GOLD, INK, PAPER, shifted } from "./brush.ts";
import { drawDelver } from "./delver.ts";
import type { Pose } from "./motion.ts";
import { fill, glow, oval, type Point, stroke } from "./shapes.ts";

export function drawPlayer(brush: Brush, player: PlayerView, pose: Pose, least: number): void {
  const { x, y } = pose.at;
  stroke(brush.pen, oval(x, y + 0.34, 0.38, 0.15), "#ffe2a377", 0.03);
  brush.shadow(shifted(pose.at, 0, 0.34), 0.4 * (1 - pose.lift * 0.5));
  drawDelver(brush, shifted(pose.at, 0, 0.36 - pose.lift), Math.max(0.98, least * 1.4), pose);
  drawTags(brush, player.tags, pose.at);
}

export function drawCreature(brush: Brush, creature: CreatureView, pose: Pose): void {
  const asleep = creature.mind === "asleep";
  if (creature.mind === "hunting") glow(brush.pen, pose.at.x, pose.at.y, 0.7, DANGER, 0.16);
  const size = Math.min(1.1, 0.72 + creature.max_health * 0.024);
  drawBody(brush, creature.figure, asleep ? { ...pose, stretch: 0.9 } : pose, size);
}

/** Drawn after every body, so that no figure hides another's numbers. */
export function drawCreatureSigns(brush: Brush, creature: CreatureView, at: Point): void {
  drawHealth(brush, creature, shifted(at, 0, 0.44));
  const corner = shifted(at, 0.36, -0.28);
  if (creature.mind === "asleep") brush.figure(figure("asleep"), corner, 0.36);
  else if (creature.mind === "hunting") brush.text("!", corner, 0.36, DANGER);
  else brush.text("?", corner, 0.28, "#c5cbe0");
  if (creature.keeps) {
    brush.figure({ ...figure("key"), tint: creature.keeps.tint }, shifted(at, -0.36, 0.14), 0.36);
    brush.medal(creature.keeps, shifted(at, -0.4, -0.12), 0.13);
  }
  drawTags(brush, creature.tags, at);
}

function drawBody(brush: Brush, body: Figure, pose: Pose, size: number): void {
  brush.shadow(shifted(pose.at, 0, 0.34), size * 0.44 * (1 - pose.lift * 0.5));
  const at = shifted(pose.at, 0, 0.38 - (size * pose.stretch) / 2 - pose.lift);
  brush.figure(body, at, size, pose);
  if (pose.flash > 0) {
    brush.faint(pose.flash, () => brush.figure({ ...body, tint: "#ffffff" }, at, size, pose));
  }
}

/** The gold part of the bar is what the player's strike would take. */
function drawHealth(brush: Brush, creature: CreatureView, at: Point): void {
  const { health, max_health, strike } = creature;
  const [left, width] = [at.x - 0.23, 0.44];
  const bar = (points: number): Path2D => {
    const path = new Path2D();
    path.roundRect(left, at.y - 0.05, (width * points) / max_health, 0.1, 0.03);
    return path;
  };
  stroke(brush.pen, bar(max_health), INK, 0.06);
  fill(brush.pen, bar(max_health), "#3a2830");
  fill(brush.pen, bar(health), GOLD);
  if (health > strike) fill(brush.pen, bar(health - strike), "#e8473c");
  if (max_health <= 8) {
    const notches = new Path2D();
    for (let point = 1; point < max_health; point++) {
      notches.rect(left + (width * point) / max_health - 0.008, at.y - 0.05, 0.016, 0.1);
    }
    fill(brush.pen, notches, INK);
  }
  brush.text(`${health}`, shifted(at, health > 9 ? -0.41 : -0.35, -0.01), 0.28, PAPER);
  brush.text(`−${strike}`, shifted(at, 0.37, -0.01), 0.21, GOLD);
}

function drawTags(brush: Brush, tags: Tag[], at: Point): void {
  for (const [i, tag] of tags.entries()) {
    brush.medal(tag.figure, shifted(at, -0.36 + i * 0.28, -0.44), 0.14);
  }
}
