// Sets the order in which everything above the background is drawn.

import type { TileCost } from "../controller/forecasts.ts";
import type { Pos } from "../core/api.ts";
import { chamberAtHand, puzzleAtHand } from "../core/snapshot.ts";
import { figure } from "../page-content.ts";
import type { Animator } from "./animation/animator.ts";
import { drawProp } from "./camps/props.ts";
import * as marks from "./combat/attack-marks.ts";
import { drawIntentLabels } from "./combat/intent-labels.ts";
import { drawClearGround, drawTileCost } from "./combat/tile-costs.ts";
import { drawCreature, drawLurker } from "./creatures/creatures.ts";
import { drawCreatureLabels } from "./creatures/labels.ts";
import { drawSenses, drawSneakingCosts } from "./creatures/senses.ts";
import { type Brush, DANGER, GOLD, PAPER, shifted, tileCentre } from "./drawing/brush.ts";
import { type Area, contains, expand, type Point } from "./drawing/shapes.ts";
import type { DrawnView } from "./drawn-view.ts";
import { drawPointers, type Pointer } from "./edge-pointers.ts";
import { drawClouds } from "./elements/clouds.ts";
import { drawFishingLine } from "./gathering/effects.ts";
import { drawSite, drawSiteLabels, isSite } from "./gathering/sites.ts";
import type { Guides } from "./guides.ts";
import { drawBrackets, drawRoute, drawTarget, drawTargetDamage } from "./guides.ts";
import { drawFurniture } from "./house/furniture.ts";
import * as people from "./people/people.ts";
import { drawPlayer } from "./player/player.ts";
import { drawSteps } from "./puzzles/board.ts";
import { drawBoards, drawLockGoals, drawPuzzleThing, isPuzzleThing } from "./puzzles/puzzles.ts";
import { drawCorpse, drawShotsLeft, drawThing } from "./things.ts";
import { drawWaySign } from "./way-signs.ts";

/** Labels are left out once `minSize` passes this, because the map is too small to read them. */
const LABELS_MIN_SIZE = 0.75;
/** A step or a leap has no more targets than this. With more, empty targets are drawn lightly. */
const FEW_TARGETS = 8;

const UNAWARE = "#a3aabd";

export interface Frame {
  brush: Brush;
  now: number;
  /** The canvas, and the part of it that no bar or notice covers, in tiles. */
  canvasArea: Area;
  viewport: Area;
  /** The size in tiles below which a figure would be too small to recognise. */
  minSize: number;
}

/** Draws everything that stands on the terrain. */
export function drawScene(frame: Frame, view: DrawnView, guides: Guides, animator: Animator): void {
  const { brush, now, viewport, minSize } = frame;
  const { map, player } = view;
  const marked = marks.markedTiles(view.marks);
  const playerAt = animator.pose(0, tileCentre(player), now, player.airborne);
  const creatures = view.creatures
    .map((creature) => ({
      creature,
      pose: animator.pose(creature.id, tileCentre(creature), now, creature.airborne),
    }))
    // A guardian goes behind the rest, since it is big enough to hide one of them.
    .sort(
      (a, b) =>
        Number(b.creature.guardian) - Number(a.creature.guardian) || a.pose.at.y - b.pose.at.y,
    );

  const company = view.company.flatMap((companion) =>
    companion.at
      ? [{ companion, pose: animator.pose(companion.id, tileCentre(companion.at), now) }]
      : [],
  );

  const nearby = expand(frame.canvasArea, 2);
  const inView = view.things.filter((one) => contains(nearby, one)).sort((a, b) => a.y - b.y);
  const things = inView.filter(({ kind }) => kind !== "way_sign");
  const inSight = ({ x, y }: Pos): boolean => map.visible[y * map.width + x] === 1;

  if (view.house && view.place.indoors) drawFurniture(brush, view.house);
  for (const one of inView) if (one.kind === "way_sign") drawWaySign(brush, one, inSight(one));
  drawBoards(brush, view, animator, now);
  drawLockGoals(brush, view, minSize);
  drawSenses(brush, view);
  drawSneakingCosts(brush, view);
  for (const thing of things) if (thing.kind === "corpse") drawCorpse(brush, thing, inSight(thing));
  drawClouds(brush, view.clouds);
  for (const tile of marked) marks.drawHatching(brush, tile);
  const costAt = ({ x, y }: Pos): TileCost | undefined =>
    guides.costs.find((cost) => cost.x === x && cost.y === y);
  const isOccupied = ({ x, y }: Pos): boolean =>
    view.creatures.some((one) => one.x === x && one.y === y);
  const steps = guides.targets.length > 0 ? [] : guides.costs;
  for (const step of steps) if (step.isClear && !isOccupied(step)) drawClearGround(brush, step);
  drawRoute(brush, guides.route);
  for (const thing of things) {
    if (isSite(thing)) drawSite(brush, thing, inSight(thing), minSize);
    else if (thing.kind === "prop") drawProp(brush, thing, inSight(thing), things);
    else if (isPuzzleThing(thing)) drawPuzzleThing(frame, thing, view, animator);
    else if (people.isPerson(thing)) people.drawPerson(brush, thing, player);
    else if (thing.kind !== "corpse") drawThing(brush, thing, inSight(thing), minSize);
  }
  if (minSize < LABELS_MIN_SIZE) {
    // In a fight a site's labels would only compete with the blows' numbers.
    for (const site of player.hunted ? [] : things.filter(isSite))
      drawSiteLabels(brush, site, inSight(site), player);
    const persons = things.filter(people.isPerson);
    const bodies = [player, ...persons, ...view.company.flatMap(({ at }) => at ?? [])];
    for (const person of persons) people.drawName(brush, person, bodies, frame.canvasArea);
  }
  for (const lurker of view.lurkers) drawLurker(brush, lurker);
  for (const { companion, pose } of company) people.drawCompanion(brush, companion, pose);
  for (const { creature, pose } of creatures) drawCreature(brush, creature, pose);
  if (view.phase !== "dead") drawPlayer(brush, player, playerAt, minSize);
  if (!animator.isMoving(0)) drawSteps(brush, chamberAtHand(view)?.steps ?? [], player);
  const manned =
    view.moves.some((move) => move.manned) &&
    things.find(({ kind, x, y }) => kind === "cannon" && x === player.x && y === player.y);
  if (manned) {
    const { facing } = playerAt;
    brush.figure(manned.figure, shifted(tileCentre(manned), facing * 0.2, 0.22), 0.72, { facing });
  }
  if (minSize < LABELS_MIN_SIZE) for (const thing of things) drawShotsLeft(brush, thing, player);
  if (view.hooked && !animator.isBusy(now)) {
    const water = tileCentre(view.hooked.at);
    brush.figure(view.hooked.fish.figure, water, 0.85, { spin: -0.7 });
    drawFishingLine(brush, player.rod?.figure ?? null, playerAt.base, water);
  }
  if (guides.lessonTile) drawBrackets(brush, guides.lessonTile, GOLD);
  marks.drawReticle(brush, view.marks, playerAt.base);
  const isCrowded = guides.targets.length > FEW_TARGETS;
  for (const target of guides.targets) {
    drawTarget(brush, target, isCrowded, costAt(target)?.isClear ?? true);
  }
  const inReach = view.moves.find(({ id }) => id === "strike")?.targets ?? [];
  for (const { creature, pose } of creatures) {
    const isInReach = inReach.some(({ x, y }) => x === creature.x && y === creature.y);
    drawCreatureLabels(brush, creature, pose, playerAt.base, isInReach);
  }
  for (const { companion, pose } of company)
    people.drawCompanionLabels(brush, companion, pose.base);

  for (const tile of marked) {
    // A step's cost counts armour and every blow, so it takes the place of the mark's own number.
    if (!costAt(tile)?.harm || isOccupied(tile)) marks.drawMarkNumbers(brush, tile, view);
  }
  drawIntentLabels(brush, view, viewport);
  for (const target of guides.targets) drawTargetDamage(brush, target);
  for (const cost of guides.costs) {
    if (!isCrowded || isOccupied(cost)) drawTileCost(brush, cost, isOccupied(cost));
  }
  for (const tile of guides.affected) drawBrackets(brush, tile, GOLD);
  if (guides.confirming) drawBrackets(brush, guides.confirming, DANGER);
  if (guides.examined) drawBrackets(brush, guides.examined, PAPER);
  animator.drawEffects(brush, viewport, now);

  const pointers: Pointer[] = [];
  const point = (to: Point, what: Pointer["figure"], colour: string): void => {
    pointers.push({ to, figure: what, colour });
  };
  point(playerAt.base, player.figure, PAPER);
  for (const { by, tiles } of view.marks) {
    const unseen = by === null ? tiles.find((tile) => !contains(viewport, tile)) : undefined;
    if (unseen) point(tileCentre(unseen), figure("warning"), DANGER);
  }
  for (const hunting of [true, false]) {
    for (const { creature, pose } of creatures) {
      if ((creature.mind === "hunting") !== hunting) continue;
      point(pose.base, creature.figure, hunting ? DANGER : UNAWARE);
    }
  }
  // In a fight a companion's pointer could cover a creature.
  for (const { companion, pose } of player.hunted ? [] : company)
    point(pose.base, companion.figure, people.FRIEND);
  const puzzle = puzzleAtHand(view);
  if (puzzle && !puzzle.chamber) point(tileCentre(puzzle.at), puzzle.figure, GOLD);
  const { bounty } = view;
  if (bounty?.sign && !view.place.indoors && !player.hunted) {
    const sign = view.things.find(({ camp }) => camp?.bounty);
    if (!sign?.camp?.visited) point(tileCentre(bounty.sign), bounty.figure, GOLD);
  }
  drawPointers(frame, pointers);
}
