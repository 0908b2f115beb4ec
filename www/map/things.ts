// Draws the things that lie on tiles: items, gates, switches, traps and corpses.

import type { CampView, ThingKind, ThingView } from "../core/api.ts";
import { figure, say } from "../page-content.ts";
import { type Brush, DANGER, GOLD, INK, shifted, tileCentre } from "./drawing/brush.ts";
import { mix, withAlpha } from "./drawing/colour.ts";
import { fill, glow, oval, type Point, polygon, stroke, TAU } from "./drawing/shapes.ts";
import { drawEmblem } from "./emblems.ts";
import { drawDoorSign } from "./puzzles/fixtures.ts";

const GATES: ThingKind[] = ["door", "portcullis", "seal", "shortcut", "bars", "fort_gate"];

const SIZES: Partial<Record<ThingKind, number>> = {
  item: 0.6,
  key: 0.68,
  trap: 0.52,
  snare: 0.56,
  sign: 0.72,
  exit: 0.95,
  flap: 0.9,
  cannon: 1.1,
};

/**
 * Things that matter for finding the way are drawn at least `minSize` wide, to show when zoomed
 * out.
 */
export function drawThing(brush: Brush, thing: ThingView, inSight: boolean, minSize: number): void {
  const at = tileCentre(thing);
  const tint = thing.figure.tint;
  const unlit = thing.kind === "brazier" && !thing.done;
  const spent = thing.done && thing.kind !== "brazier";
  const dulled = mix(tint, "#55586a", unlit ? 0.65 : spent ? 0.45 : 0);
  const { icon } = thing.kind === "strongbox" && thing.done ? figure("open_box") : thing.figure;
  const look = { icon, tint: inSight ? dulled : mix(dulled, "#3c4c80", 0.35) };

  if (thing.kind === "flood") {
    if (thing.done) return;
    brush.figure({ ...look, tint: inSight ? "#8fe0ff" : "#4f86b8" }, at, Math.max(0.7, minSize));
  } else if (GATES.includes(thing.kind)) {
    if (thing.done) {
      drawOpenGate(brush, thing, look.tint);
      return;
    }
    const slab = new Path2D();
    slab.roundRect(thing.x + 0.06, thing.y - 0.06, 0.88, 1, [0.4, 0.4, 0.04, 0.04]);
    brush.shadow(shifted(at, 0, 0.44), 0.58);
    fill(brush.ctx, slab, withAlpha(mix(tint, "#0b0a10", 0.85), 0.9));
    brush.figure(look, shifted(at, 0, -0.08), Math.max(1.08, minSize));
    if (thing.kind === "door" && thing.entry) drawDoorSign(brush, thing);
  } else if (thing.kind === "book") {
    const lectern = [
      -0.34, 0, 0.34, 0, 0.07, 0.2, 0.07, 0.36, 0.22, 0.44, -0.22, 0.44, -0.07, 0.36, -0.07, 0.2,
    ];
    const stand = polygon(lectern.map((reach, i) => reach + (i % 2 ? at.y : at.x)));
    brush.shadow(shifted(at, 0, 0.42), 0.32);
    stroke(brush.ctx, stand, INK, 0.06);
    fill(brush.ctx, stand, "#8a5a32");
    if (!thing.done) brush.figure(look, shifted(at, 0, -0.14), 0.62);
  } else {
    const size = Math.max(SIZES[thing.kind] ?? 0.8, spent || thing.kind === "trap" ? 0 : minSize);
    drawShine(brush, thing, inSight);
    if (thing.kind !== "trap" && thing.kind !== "exit")
      brush.shadow(shifted(at, 0, size * 0.45), size * 0.45);
    brush.figure(look, at, size, { facing: thing.kind === "switch" && thing.done ? -1 : 1 });
  }
  if (thing.emblem && !spent) drawEmblem(brush, thing.emblem, shifted(at, 0.3, -0.34), 0.25);
  if (thing.camp) drawCampBadge(brush, thing.camp, shifted(at, 0.36, -0.42), minSize);
}

/** Draws an empty arch with its doors swung wide, so that the ground shows through. */
function drawOpenGate({ ctx }: Brush, { x, y }: Point, tint: string): void {
  const arch = new Path2D(`M${x + 0.08} ${y + 0.9}v-.6a.42 .42 0 0 1 .84 0v.6`);
  const leaves = new Path2D(
    `M${x + 0.08} ${y + 0.26}l-.2 .1v.7l.2 -.16zM${x + 0.92} ${y + 0.26}l.2 .1v.7l-.2 -.16z`,
  );
  stroke(ctx, leaves, INK, 0.06);
  fill(ctx, leaves, mix(tint, INK, 0.3));
  stroke(ctx, arch, INK, 0.13);
  stroke(ctx, arch, tint, 0.07);
}

export function drawShotsLeft(brush: Brush, cannon: ThingView, player: Point): void {
  if (!cannon.shots) return;
  brush.label(
    say("shots", { shots: cannon.shots }),
    shifted(tileCentre(cannon), 0, player.y > cannon.y ? -0.7 : 0.74),
    0.26,
    GOLD,
  );
}

function drawCampBadge(brush: Brush, camp: CampView, at: Point, minSize: number): void {
  const wanted = camp.bounty && !camp.cleared;
  if (wanted) glow(brush.ctx, at.x, at.y, 1.3, GOLD, 0.4);
  brush.withOpacity(camp.cleared ? 0.45 : 1, () =>
    brush.badge(camp.figure, at, Math.max(0.28, minSize * 0.6), wanted ? GOLD : camp.figure.tint),
  );
  if (wanted) brush.label(say("bounty"), shifted(at, -0.36, -0.52), 0.24, GOLD);
}

/** Draws a creature on its back in grey. It glints while it holds loot. */
export function drawCorpse(brush: Brush, corpse: ThingView, inSight: boolean): void {
  const { x, y } = tileCentre(corpse);
  const tint = mix(corpse.figure.tint, inSight ? "#77757c" : "#3c4c80", 0.82);
  fill(brush.ctx, oval(x, y + 0.2, 0.42, 0.18), "#1c080c70");
  brush.withOpacity(corpse.done ? 0.6 : 0.9, () =>
    brush.figure({ ...corpse.figure, tint }, { x, y: y + 0.1 }, 0.58, {
      spin: TAU * 0.47,
      stretch: 0.82,
    }),
  );
  if (corpse.done) return;
  const [left, top] = [x + 0.2, y - 0.1];
  const rays = [
    0, -0.2, 0.04, -0.04, 0.16, 0, 0.04, 0.04, 0, 0.2, -0.04, 0.04, -0.16, 0, -0.04, -0.04,
  ];
  glow(brush.ctx, left, top, 0.45, GOLD, 0.55);
  fill(brush.ctx, polygon(rays.map((reach, i) => reach + (i % 2 ? top : left))), "#fff6d0");
}

function drawShine({ ctx }: Brush, thing: ThingView, inSight: boolean): void {
  const { x, y } = tileCentre(thing);
  const strength = inSight ? 1 : 0.5;
  if (thing.kind === "brazier") {
    if (thing.done) glow(ctx, x, y - 0.2, 2, "#ff9a3c", 0.42 * strength);
  } else if (thing.kind === "exit") {
    glow(ctx, x, y, 1.6, thing.figure.tint, 0.3 * strength);
    fill(ctx, oval(x, y + 0.24, 0.44, 0.2), "#05060b");
  } else if (thing.kind === "trap") {
    if (thing.done) return;
    // A trap has a warning shape under it, so that it is never taken for an item.
    const plate = polygon([x, y - 0.54, x + 0.54, y, x, y + 0.54, x - 0.54, y]);
    fill(ctx, plate, withAlpha("#2a0a0c", 0.8 * strength));
    ctx.setLineDash([0.1, 0.09]);
    stroke(ctx, plate, withAlpha(DANGER, strength), 0.04);
    ctx.setLineDash([]);
  } else if (thing.kind === "snare") {
    // A snare has a green ring, so that it is taken for neither an item nor an enemy's trap.
    const cord = oval(x, y + 0.04, 0.43, 0.39);
    fill(ctx, cord, withAlpha("#0a2012", 0.7 * strength));
    ctx.setLineDash([0.16, 0.1]);
    stroke(ctx, cord, withAlpha("#6fdc8c", strength), 0.045);
    ctx.setLineDash([]);
  } else if (!thing.done && thing.kind !== "sign") {
    glow(ctx, x, y, thing.kind === "item" ? 0.65 : 1, thing.figure.tint, 0.24 * strength);
  }
}
