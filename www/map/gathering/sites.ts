// Draws sites, which are the outcrops and pools that can be mined and fished.

import type { Pos, SiteView, ThingView } from "../../core/api.ts";
import type { Tile } from "../../core/tiles.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { type Brush, GOLD, INK, PAPER, shifted, tileCentre } from "../drawing/brush.ts";
import { mix } from "../drawing/colour.ts";
import type { Random } from "../drawing/noise.ts";
import { randomAt } from "../drawing/noise.ts";
import type { Point } from "../drawing/shapes.ts";
import { fill, glow, polygon, stone, stroke } from "../drawing/shapes.ts";

export type Site = ThingView & { site: SiteView };

export function isSite(thing: ThingView): thing is Site {
  return thing.site !== null;
}

export function randomOf({ x, y }: Pos): ReturnType<typeof randomAt> {
  return randomAt(x, y, 50);
}

/** Draws a site's figure. The ground round it is painted earlier, by `surroundings.ts`. */
export function drawSite(brush: Brush, thing: Site, inSight: boolean, minSize: number): void {
  const at = tileCentre(thing);
  const isPool = thing.kind === "pool";
  if (thing.done) {
    if (!isPool) drawStump(brush, thing, inSight);
    return;
  }
  // A pool's figure would vanish in water of its own colour.
  const lit = isPool ? mix(thing.figure.tint, "#ffffff", 0.45) : thing.figure.tint;
  const look = { ...thing.figure, tint: inSight ? lit : mix(lit, "#3c4c80", 0.45) };
  if (!isPool) glow(brush.ctx, at.x, at.y, 0.95, lit, inSight ? 0.22 : 0.1);
  brush.figure(look, shifted(at, 0, isPool ? 0 : -0.1), Math.max(isPool ? 0.6 : 0.92, minSize));
}

/** A mined outcrop still blocks the way, so it is drawn as a heap and not as bare floor. */
function drawStump({ ctx }: Brush, thing: Site, inSight: boolean): void {
  const { x, y } = tileCentre(thing);
  const random = randomOf(thing);
  const grey = inSight ? "#6f6a70" : "#2c3554";
  for (const [across, down, radius] of [
    [0, -0.02, 0.27],
    [-0.23, 0.18, 0.19],
    [0.22, 0.2, 0.2],
    [0, 0.3, 0.12],
  ] as const) {
    const lump = new Path2D();
    stone(lump, x + across, y + down, radius, random);
    stroke(ctx, lump, INK, 0.07);
    fill(ctx, lump, mix(grey, "#ffffff", 0.25), -0.02);
    fill(ctx, lump, mix(grey, INK, random(0, 0.3)), 0.015);
  }
}

/** Draws an outcrop's hardness, and the names of a site's confirmed properties. */
export function drawSiteLabels(brush: Brush, thing: Site, inSight: boolean, player: Pos): void {
  if (thing.done) return;
  const { hardness, properties, work } = thing.site;
  const at = tileCentre(thing);
  const meanings = properties.flatMap(({ meaning }) => meaning ?? []);
  // The names keep to the side away from the player, who would hide them.
  const isBelow = player.y < thing.y;
  brush.withOpacity(inSight ? 1 : 0.7, () => {
    meanings.forEach(({ name, figure }, index) => {
      const down = isBelow ? 0.76 + index * 0.36 : -0.74 - (meanings.length - 1 - index) * 0.36;
      brush.label(name, shifted(at, 0, down), 0.24, figure.tint);
    });
    if (hardness === null) return;
    const { x, y } = shifted(at, 0.33, 0.3);
    const corners = [0, -0.23, 0.2, -0.115, 0.2, 0.115, 0, 0.23, -0.2, 0.115, -0.2, -0.115];
    const badge = polygon(corners.map((reach, i) => reach + (i % 2 ? y : x)));
    stroke(brush.ctx, badge, INK, 0.1);
    fill(brush.ctx, badge, work ? "#4a3812" : "#16141f");
    // A dashed ring shows "too hard" without relying on colour.
    brush.ctx.setLineDash(work ? [] : [0.04, 0.075]);
    stroke(brush.ctx, badge, work ? GOLD : "#ff8f82", 0.035);
    brush.ctx.setLineDash([]);
    brush.text(`${hardness}`, { x, y }, 0.29, work ? PAPER : "#ffb0a4");
  });
}

/** What a terco's painter is given. The context's origin is the centre of the site. */
export interface Surroundings {
  ctx: Context2D;
  tint: string;
  random: Random;
  /** Returns the sides on which the terrain is of this kind, north first. */
  sides(kind: keyof typeof Tile): Point[];
  /** Returns points on an uneven ring round the site, from back to front. */
  ring(count: number, radius: number): Point[];
}
