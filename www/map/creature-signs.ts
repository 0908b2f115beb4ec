import type { CreatureView, Tag } from "../core.ts";
import { figure, say } from "../page-content.ts";
import { type Brush, DANGER, GOLD, INK, PAPER, shifted } from "./brush.ts";
import { sizeOf } from "./creatures.ts";
import type { Pose } from "./motion.ts";
import { type Area, fill, holds, type Point, stroke } from "./shapes.ts";

const BAR_WIDTH = 0.44;
/** A bar of more points than this has no room for notches. */
const MOST_NOTCHED = 8;

/** Drawn after every body, so that no figure hides another's numbers. */
export function drawCreatureSigns(
  brush: Brush,
  creature: CreatureView,
  pose: Pose,
  hero: Point,
): void {
  const at = pose.footing;
  const crown = crownOf(creature, pose);
  // The player's head reaches into the tile to the north.
  const isOverHero = Math.abs(hero.x - at.x) < 0.5 && Math.abs(hero.y - at.y - 1) < 0.5;
  // A guardian's numbers are in its own bar, clear of its minions'.
  if (!creature.guardian) drawBars(brush, creature, shifted(at, 0, isOverHero ? 0.16 : 0.42));
  drawMind(brush, creature, shifted(crown, sizeOf(creature) * 0.44, 0.18));
  if (creature.seizable && !creature.intent) {
    brush.placard(say("seize"), shifted(at, 0, hero.y < at.y ? 0.74 : -0.78), 0.22, "#96dba6");
  }
  if (creature.keeps) {
    brush.figure({ ...figure("key"), tint: creature.keeps.tint }, shifted(at, -0.36, 0.14), 0.36);
    brush.medal(creature.keeps, shifted(at, -0.4, -0.12), 0.13);
  }
  if (creature.stolen) brush.medal(creature.stolen, shifted(at, 0.4, 0.1), 0.18, GOLD);
  drawTags(brush, creature.tags, shifted(crown, -0.36, 0));
}

/** Names what a creature is winding up, for an attack that marks no tile. */
export function drawIntent(
  brush: Brush,
  creature: CreatureView,
  pose: Pose,
  view: Area,
  marked: Point[],
): void {
  if (!creature.intent || creature.guardian || !holds(view, pose.footing)) return;
  const above = shifted(crownOf(creature, pose), 0, creature.tags.length > 0 ? -0.44 : -0.22);
  const hidesMark = marked.some(({ x, y }) => x === creature.x && y === creature.y - 1);
  const at = hidesMark ? shifted(pose.footing, 0, 0.78) : above;
  brush.placard(say("intent", { ...creature.intent }), at, 0.26, "#ffab4a", view);
}

/** A row that starts at `at`. */
export function drawTags(brush: Brush, tags: Tag[], at: Point): void {
  for (const [i, tag] of tags.entries()) {
    brush.figure(tag.figure, shifted(at, i * 0.27, 0), 0.29);
  }
}

function crownOf(creature: CreatureView, { footing, lift }: Pose): Point {
  return shifted(footing, 0, 0.38 - sizeOf(creature) - lift);
}

function drawMind(brush: Brush, { mind, fleeing, unconscious }: CreatureView, at: Point): void {
  if (unconscious) return;
  if (fleeing) brush.figure(figure("fleeing"), at, 0.36);
  else if (mind === "asleep") brush.figure(figure("asleep"), at, 0.36);
  else if (mind === "hunting") brush.text("!", at, 0.36, DANGER);
  else brush.text("?", at, 0.28, "#c5cbe0");
}

/** Health, with what the player's strike would take in gold, and stamina under it. */
function drawBars(brush: Brush, creature: CreatureView, at: Point): void {
  const { health, max_health, strike, stamina, max_stamina } = creature;
  drawBar(brush, shifted(at, 0, 0.08), 0.055, max_stamina, [[stamina, "#6fdc8c"]]);
  drawBar(brush, shifted(at, 0, -0.05), 0.1, max_health, [
    [health, GOLD],
    [health - strike, "#e8473c"],
  ]);
  brush.text(`${health}`, shifted(at, health > 9 ? -0.41 : -0.35, 0.02), 0.28, PAPER);
  if (creature.seizable) return;
  brush.text(`−${strike}`, shifted(at, strike > 9 ? 0.43 : 0.37, 0.02), 0.21, GOLD);
}

export function drawBar(
  { pen }: Brush,
  top: Point,
  height: number,
  most: number,
  levels: [points: number, colour: string][],
): void {
  const left = top.x - 0.23;
  const bar = (points: number): Path2D => {
    const path = new Path2D();
    path.roundRect(left, top.y, (BAR_WIDTH * points) / most, height, 0.025);
    return path;
  };
  stroke(pen, bar(most), INK, 0.06);
  fill(pen, bar(most), "#3a2830");
  for (const [points, colour] of levels) if (points > 0) fill(pen, bar(points), colour);
  if (most > MOST_NOTCHED) return;
  const notches = new Path2D();
  for (let point = 1; point < most; point++) {
    notches.rect(left + (BAR_WIDTH * point) / most - 0.008, top.y, 0.016, height);
  }
  fill(pen, notches, INK);
}
