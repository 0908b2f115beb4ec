// Draws the parts of the wider locks, and ledges.

import type { ThingView } from "../../core/api.ts";
import { figure } from "../../page-content.ts";
import { type Brush, GOLD, INK, shifted, tileCentre } from "../drawing/brush.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { turnedTo } from "../drawing/headings.ts";
import { fill, glow, oval, stroke } from "../drawing/shapes.ts";
import { drawEmblem } from "../emblems.ts";

const dimmed = (colour: string, inSight: boolean): string =>
  mix(colour, "#3c4c80", inSight ? 0 : 0.3);

/** `swung` runs from 0 to 1 as the handle goes over to where the snapshot has it. */
export function drawLever(brush: Brush, lever: ThingView, inSight: boolean, swung: number): void {
  const { ctx } = brush;
  const { x, y } = tileCentre(lever);
  const tint = dimmed(lever.figure.tint, inSight);
  const angle = (lever.done ? 0.65 : -0.65) * (2 * swung - 1);
  const knob = { x: x + Math.sin(angle) * 0.58, y: y + 0.24 - Math.cos(angle) * 0.58 };
  glow(ctx, x, y, 1, lever.figure.tint, inSight ? 0.24 : 0.12);
  brush.shadow({ x, y: y + 0.38 }, 0.42);
  const handle = new Path2D(`M${x} ${y + 0.24}L${knob.x} ${knob.y}`);
  stroke(ctx, handle, INK, 0.16);
  stroke(ctx, handle, dimmed("#d5d9e4", inSight), 0.08);
  const base = new Path2D(`M${x - 0.36} ${y + 0.4}a.36 .34 0 0 1 .72 0z`);
  for (const part of [base, oval(knob.x, knob.y, 0.12, 0.12)]) {
    stroke(ctx, part, INK, 0.08);
    fill(ctx, part, tint);
  }
  if (lever.emblem) drawEmblem(brush, lever.emblem, { x, y: y + 0.28 }, 0.23);
}

/** A shut grille fills its tile with bars. An open one is two posts, with its leaves folded back. */
export function drawGrille(brush: Brush, grille: ThingView, inSight: boolean, swung: number): void {
  const { ctx } = brush;
  const { x, y } = grille;
  const tint = dimmed(grille.figure.tint, inSight);
  const shut = grille.done ? 1 - swung : swung;
  const leaves = new Path2D();
  for (const [hinge, way] of [
    [x + 0.06, 1],
    [x + 0.94, -1],
  ] as const) {
    const [reach, sag] = [way * (0.56 * shut - 0.14), 0.18 * (1 - shut)];
    for (const share of [0.45, 0.88]) {
      leaves.addPath(new Path2D(`M${hinge + reach * share} ${y + sag * share}v.9`));
    }
    for (const down of [0.16, 0.74])
      leaves.addPath(new Path2D(`M${hinge} ${y + down}l${reach} ${sag}`));
  }
  const posts = new Path2D(`M${x + 0.06} ${y - 0.08}v1M${x + 0.94} ${y - 0.08}v1`);
  fill(ctx, new Path2D(`M${x + 0.06} ${y}h.88v.92h-.88z`), withAlpha(INK, 0.7 * shut));
  stroke(ctx, leaves, INK, 0.11);
  stroke(ctx, leaves, mix(tint, INK, 0.35 * (1 - shut)), 0.055);
  stroke(ctx, posts, INK, 0.16);
  stroke(ctx, posts, tint, 0.09);
  if (grille.emblem) drawEmblem(brush, grille.emblem, { x: x + 0.94, y: y - 0.04 }, 0.24);
}

/** Hangs a sign on one of two doors, which tells the guarded way from the long one. */
export function drawDoorSign(brush: Brush, door: ThingView): void {
  const sign = door.entry === "guarded_door" ? figure("guarded_way") : figure("long_way");
  brush.badge(sign, shifted(tileCentre(door), 0, 0.14), 0.28);
}

/** A ledge is a lit shelf that ends in a broken lip, with arrowheads that point over it. */
export function drawLedge({ ctx }: Brush, ledge: ThingView, inSight: boolean): void {
  turnedTo(ctx, tileCentre(ledge), ledge.dir ?? "south", () => {
    const lip = "L.06 -.56l.07 .2l-.06 .17l.08 .2l-.07 .19l.05 .17l-.05 .19";
    const drop = ctx.createLinearGradient(0.1, 0, 0.85, 0);
    drop.addColorStop(0, withAlpha(INK, 0.95));
    drop.addColorStop(1, withAlpha(INK, 0));
    fill(ctx, new Path2D("M0 -.56h.85v1.12H0z"), drop);
    const shelf = new Path2D(`M-.5 -.56${lip}H-.5z`);
    const rise = ctx.createLinearGradient(-0.5, 0, 0, 0);
    rise.addColorStop(0, withAlpha(ledge.figure.tint, 0));
    rise.addColorStop(1, mix(ledge.figure.tint, "#1c2444", inSight ? 0.25 : 0.65));
    fill(ctx, shelf, rise);
    stroke(ctx, new Path2D(lip.replace("L", "M")), dimmed("#fff3d6", inSight), 0.045);
    const arrows = new Path2D("M-.28 -.18l.17 .18l-.17 .18M.28 -.18l.17 .18l-.17 .18");
    stroke(ctx, arrows, INK, 0.15);
    stroke(ctx, arrows, dimmed(GOLD, inSight), 0.075);
  });
}
