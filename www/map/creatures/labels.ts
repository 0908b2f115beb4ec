// Draws the bars and statuses that are shown around a creature.

import type { CreatureView, Tag } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import type { Pose } from "../animation/animator.ts";
import { type Brush, DANGER, GOLD, INK, PAPER, shifted } from "../drawing/brush.ts";
import { fill, type Point, polygon, stroke, TAU } from "../drawing/shapes.ts";
import { sizeOf } from "./creatures.ts";

const BAR_WIDTH = 0.44;
const PRIZE = "#96dba6";
/** A bar of more points than this has no room for notches. */
const MAX_NOTCHES = 8;
const MAX_STARS = 3;
/** In tiles. This takes in the eight round the player. */
const CLOSE = 1.5;

/** Call this after drawing every body, so that no figure hides another's numbers. */
export function drawCreatureLabels(
  brush: Brush,
  creature: CreatureView,
  pose: Pose,
  playerAt: Point,
  isInReach: boolean,
): void {
  const at = pose.base;
  const head = headOf(creature, pose);
  // The player's head reaches into the tile to the north.
  const isAbovePlayer = Math.abs(playerAt.x - at.x) < 0.5 && Math.abs(playerAt.y - at.y - 1) < 0.5;
  // A guardian has its own bar in the HUD.
  const bars = shifted(at, 0, isAbovePlayer ? 0.16 : 0.42);
  if (!creature.guardian) drawBars(brush, creature, bars);
  // A crowd leaves room only for what matters: a strike's damage in reach, and a hunt further off.
  const isClose = Math.hypot(playerAt.x - at.x, playerAt.y - at.y) < CLOSE;
  if (isInReach && !creature.guardian) drawStrike(brush, creature, bars);
  drawMind(brush, creature, shifted(head, sizeOf(creature) * 0.44, 0.18), isClose);
  if (creature.seizable && !creature.intent) {
    brush.label(say("seize"), shifted(at, 0, playerAt.y < at.y ? 0.74 : -0.78), 0.22, "#96dba6");
  }
  if (creature.keeps) {
    brush.figure({ ...figure("key"), tint: creature.keeps.tint }, shifted(at, -0.36, 0.14), 0.36);
    brush.badge(creature.keeps, shifted(at, -0.4, -0.12), 0.13);
  }
  if (creature.stolen) brush.badge(creature.stolen, shifted(at, 0.4, 0.1), 0.18, GOLD);
  else if (creature.prize) brush.badge(creature.prize.figure, shifted(at, 0.42, 0.02), 0.19, PRIZE);
  drawTags(brush, creature.tags, shifted(head, -0.36, 0));
}

/** Draws status icons in a row that starts at `at`. */
export function drawTags(brush: Brush, tags: Tag[], at: Point): void {
  for (const [i, tag] of tags.entries()) {
    brush.figure(tag.figure, shifted(at, i * 0.27, 0), 0.29);
  }
}

function headOf(creature: CreatureView, { base, lift }: Pose): Point {
  return shifted(base, 0, 0.38 - sizeOf(creature) - lift);
}

function drawMind(brush: Brush, creature: CreatureView, at: Point, isClose: boolean): void {
  const { mind, fleeing, unconscious, recovering, seizable } = creature;
  if (unconscious) return;
  if (mind !== "hunting" && !seizable)
    brush.text(say("off_guard"), shifted(at, -0.82, 0), 0.27, GOLD);
  if (fleeing) brush.figure(figure("fleeing"), at, 0.36);
  else if (recovering > 0) drawStars(brush, at, recovering);
  else if (mind === "asleep") brush.figure(figure("asleep"), at, 0.36);
  else if (mind !== "hunting") brush.text("?", at, 0.28, "#c5cbe0");
  else if (!isClose && !creature.intent) brush.text("!", at, 0.36, DANGER);
}

/** A creature that is recovering has a star for each turn that it will lose. */
function drawStars({ ctx }: Brush, at: Point, turns: number): void {
  const stars = new Path2D();
  for (let star = 0; star < Math.min(turns, MAX_STARS); star++) {
    const corners = Array.from({ length: 10 }, (_, corner) => {
      const [angle, reach] = [(corner * TAU) / 10, corner % 2 ? 0.085 : 0.19];
      return [at.x - 0.27 * star + Math.sin(angle) * reach, at.y - Math.cos(angle) * reach];
    });
    polygon(corners.flat(), stars);
  }
  stroke(ctx, stars, INK, 0.08);
  fill(ctx, stars, "#ffe066");
}

/**
 * Draws health, with the part that the player's strike would take in gold, and stamina below it.
 */
function drawBars(brush: Brush, creature: CreatureView, at: Point): void {
  const { health, max_health, strike, stamina, max_stamina } = creature;
  drawBar(brush, shifted(at, 0, 0.08), 0.055, max_stamina, [[stamina, "#6fdc8c"]]);
  drawBar(brush, shifted(at, 0, -0.05), 0.1, max_health, [
    [health, GOLD],
    [health - strike, "#e8473c"],
  ]);
  brush.text(`${health}`, shifted(at, health > 9 ? -0.41 : -0.35, 0.02), 0.28, PAPER);
}

function drawStrike(brush: Brush, { seizable, strike }: CreatureView, at: Point): void {
  if (seizable || strike === 0) return;
  brush.text(`−${strike}`, shifted(at, strike > 9 ? 0.43 : 0.37, 0.02), 0.21, GOLD);
}

export function drawBar(
  { ctx }: Brush,
  top: Point,
  height: number,
  max: number,
  levels: [points: number, colour: string][],
): void {
  const left = top.x - 0.23;
  const bar = (points: number): Path2D => {
    const path = new Path2D();
    path.roundRect(left, top.y, (BAR_WIDTH * points) / max, height, 0.025);
    return path;
  };
  stroke(ctx, bar(max), INK, 0.06);
  fill(ctx, bar(max), "#3a2830");
  for (const [points, colour] of levels) if (points > 0) fill(ctx, bar(points), colour);
  if (max > MAX_NOTCHES) return;
  const notches = new Path2D();
  for (let point = 1; point < max; point++) {
    notches.rect(left + (BAR_WIDTH * point) / max - 0.008, top.y, 0.016, height);
  }
  fill(ctx, notches, INK);
}
