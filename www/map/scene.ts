import type { MoveTarget, Pos, Snapshot } from "../core.ts";
import { isAtHome } from "../game/house.ts";
import { figure } from "../page-content.ts";
import { type Brush, DANGER, GOLD, middleOf, PAPER, shifted } from "./brush.ts";
import { drawCreatureSigns, drawIntent } from "./creature-signs.ts";
import { drawCreature, drawLurker } from "./creatures.ts";
import { drawClouds } from "./elements/clouds.ts";
import { drawEmptyPlot, drawFurniture, drawGhost, type Ghost } from "./house/furniture.ts";
import * as folk from "./inhabited/folk.ts";
import { drawProp } from "./inhabited/props.ts";
import * as marks from "./marks.ts";
import type { Motion } from "./motion.ts";
import { drawPlayer } from "./player.ts";
import { drawPointers, type Pointer } from "./pointers.ts";
import { drawSenses } from "./senses.ts";
import { type Area, grown, holds, type Point } from "./shapes.ts";
import { drawSite, drawSiteSigns, isSite } from "./sites/sites.ts";
import { drawLine } from "./sites/work.ts";
import { drawCorpse, drawShotsLeft, drawThing } from "./things.ts";

/** Zoomed out beyond this `least`, a site's signs are too small to read. */
const SIGNS_LEAST = 0.75;
/** A step or a leap has no more targets than this. */
const FEW_TARGETS = 8;

const UNAWARE = "#a3aabd";

/** What the controls add to the map. */
export interface Guides {
  /** The way that travel is going, or would go after a second tap. */
  route: Pos[];
  targets: MoveTarget[];
  /** A tile that awaits a second tap. */
  doubted: Pos | null;
  examined: Pos | null;
  /** What the tutorial asks to be tapped. */
  taught?: Pos | undefined;
  /** The pivot of the plot whose panel is open, and what would stand there. */
  plot?: Pos | undefined;
  ghost?: Ghost | undefined;
}

export interface Frame {
  brush: Brush;
  now: number;
  /** The canvas, and the part of it that no bar covers, in tiles. */
  view: Area;
  clearing: Area;
  /** What the corner's buttons cover of that. */
  buttons: Area | null;
  /** The size in tiles below which a figure is too small to know. */
  least: number;
}

/** Draws everything that stands on the terrain. */
export function drawScene(frame: Frame, shown: Snapshot, guides: Guides, motion: Motion): void {
  const { brush, now, clearing, least } = frame;
  const { map, player } = shown;
  const marked = marks.markedTiles(shown.marks);
  const hero = motion.pose(0, middleOf(player), now, player.airborne);
  const creatures = shown.creatures
    .map((creature) => ({
      creature,
      pose: motion.pose(creature.id, middleOf(creature), now, creature.airborne),
    }))
    // A guardian goes behind the rest, since it is big enough to hide one of them.
    .sort(
      (a, b) =>
        Number(b.creature.guardian) - Number(a.creature.guardian) || a.pose.at.y - b.pose.at.y,
    );

  const company = shown.company.flatMap((companion) =>
    companion.at
      ? [{ companion, pose: motion.pose(companion.id, middleOf(companion.at), now) }]
      : [],
  );

  const nearby = grown(frame.view, 2);
  const things = shown.things.filter((one) => holds(nearby, one)).sort((a, b) => a.y - b.y);
  const inSight = ({ x, y }: Pos): boolean => map.visible[y * map.width + x] === 1;

  if (shown.house && shown.place.indoors) {
    const empty = shown.house.plots.filter(({ structure }) => !structure);
    if (isAtHome(shown) && !guides.ghost) for (const { at } of empty) drawEmptyPlot(brush, at);
    drawFurniture(brush, shown.house);
  }
  drawSenses(brush, shown);
  for (const thing of things) if (thing.kind === "corpse") drawCorpse(brush, thing, inSight(thing));
  drawClouds(brush, shown.clouds);
  for (const tile of marked) marks.drawHatching(brush, tile);
  marks.drawRoute(brush, guides.route);
  for (const thing of things) {
    if (isSite(thing)) drawSite(brush, thing, inSight(thing), least);
    else if (thing.kind === "prop") drawProp(brush, thing, inSight(thing), things);
    else if (folk.isFolk(thing)) folk.drawPerson(brush, thing, player);
    else if (thing.kind !== "corpse") drawThing(brush, thing, inSight(thing), least);
  }
  if (least < SIGNS_LEAST) {
    for (const site of things.filter(isSite)) drawSiteSigns(brush, site, inSight(site), player);
    const people = things.filter(folk.isFolk);
    const bodies = [player, ...people, ...shown.company.flatMap(({ at }) => at ?? [])];
    for (const person of people) folk.drawName(brush, person, bodies, frame.view);
  }
  for (const lurker of shown.lurkers) drawLurker(brush, lurker);
  for (const { companion, pose } of company) folk.drawCompanion(brush, companion, pose);
  for (const { creature, pose } of creatures) drawCreature(brush, creature, pose);
  if (shown.phase !== "dead") drawPlayer(brush, player, hero, least);
  const manned = things.find(
    ({ kind, x, y }) => kind === "cannon" && x === player.x && y === player.y,
  );
  if (manned && !manned.done) {
    const { facing } = hero;
    brush.figure(manned.figure, shifted(middleOf(manned), facing * 0.2, 0.22), 0.72, { facing });
  }
  if (least < SIGNS_LEAST) for (const thing of things) drawShotsLeft(brush, thing, player);
  if (shown.hooked && !motion.isBusy(now)) {
    const water = middleOf(shown.hooked.at);
    brush.figure(shown.hooked.fish.figure, water, 0.85, { spin: -0.7 });
    drawLine(brush, player.rod?.figure ?? null, hero.footing, water);
  }
  if (guides.taught) marks.drawBrackets(brush, guides.taught, GOLD);
  marks.drawReticle(brush, shown.marks, hero.footing);
  for (const { creature, pose } of creatures)
    drawCreatureSigns(brush, creature, pose, hero.footing);
  for (const { companion, pose } of company)
    folk.drawCompanionSigns(brush, companion, pose.footing);

  for (const tile of marked) marks.drawMarkNumbers(brush, tile, shown);
  for (const { creature, pose } of creatures) {
    if (!shown.marks.some(({ by }) => by === creature.id))
      drawIntent(brush, creature, pose, frame.view, marked);
  }
  for (const target of guides.targets)
    marks.drawTarget(brush, target, guides.targets.length > FEW_TARGETS);
  if (guides.ghost) drawGhost(brush, guides.ghost);
  else if (guides.plot) marks.drawBrackets(brush, guides.plot, GOLD);
  if (guides.doubted) marks.drawBrackets(brush, guides.doubted, DANGER);
  if (guides.examined) marks.drawBrackets(brush, guides.examined, PAPER);
  motion.drawEffects(brush, clearing, now);

  const pointers: Pointer[] = [];
  const point = (to: Point, what: Pointer["figure"], colour: string): void => {
    pointers.push({ to, figure: what, colour });
  };
  if (!guides.plot) point(hero.footing, player.figure, PAPER);
  for (const { by, tiles } of shown.marks) {
    const unseen = by === null ? tiles.find((tile) => !holds(clearing, tile)) : undefined;
    if (unseen) point(middleOf(unseen), figure("warning"), DANGER);
  }
  for (const hunting of [true, false]) {
    for (const { creature, pose } of creatures) {
      if ((creature.mind === "hunting") !== hunting) continue;
      point(pose.footing, creature.figure, hunting ? DANGER : UNAWARE);
    }
  }
  for (const { companion, pose } of company) point(pose.footing, companion.figure, folk.FRIEND);
  const exit = things.find(({ kind }) => kind === "exit");
  if (exit && frame.buttons && holds(frame.buttons, middleOf(exit))) {
    point(middleOf(exit), exit.figure, PAPER);
  }
  const { bounty } = shown;
  if (bounty?.sign && !shown.place.indoors && !player.hunted) {
    const sign = shown.things.find(({ camp }) => camp?.bounty);
    if (!sign?.camp?.visited) point(middleOf(bounty.sign), bounty.figure, GOLD);
  }
  drawPointers(frame, pointers);
}
