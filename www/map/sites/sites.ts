import type { Pos, SiteView, ThingView } from "../../core.ts";
import { mix } from "../../figures/colour.ts";
import { type Brush, GOLD, INK, middleOf, PAPER, shifted } from "../brush.ts";
import { rollsAt } from "../scatter.ts";
import { fill, glow, polygon, stone, stroke } from "../shapes.ts";

export type Site = ThingView & { site: SiteView };

export function isSite(thing: ThingView): thing is Site {
  return thing.site !== null;
}

export function rollsOf({ x, y }: Pos): ReturnType<typeof rollsAt> {
  return rollsAt(x, y, 50);
}

/** The figure of an outcrop or a pool. Its setting lies under the dark: see `settings.ts`. */
export function drawSite(brush: Brush, thing: Site, inSight: boolean, least: number): void {
  const at = middleOf(thing);
  const isPool = thing.kind === "pool";
  if (thing.done) {
    if (!isPool) drawStump(brush, thing, inSight);
    return;
  }
  // A pool's figure would vanish in water of its own colour.
  const lit = isPool ? mix(thing.figure.tint, "#ffffff", 0.45) : thing.figure.tint;
  const look = { ...thing.figure, tint: inSight ? lit : mix(lit, "#3c4c80", 0.45) };
  if (!isPool) glow(brush.pen, at.x, at.y, 0.95, lit, inSight ? 0.22 : 0.1);
  brush.figure(look, shifted(at, 0, isPool ? 0 : -0.1), Math.max(isPool ? 0.6 : 0.92, least));
}

/** A mined outcrop still stops a walker, so it leaves a heap and not bare floor. */
function drawStump({ pen }: Brush, thing: Site, inSight: boolean): void {
  const { x, y } = middleOf(thing);
  const roll = rollsOf(thing);
  const grey = inSight ? "#6f6a70" : "#2c3554";
  for (const [across, down, radius] of [
    [0, -0.02, 0.27],
    [-0.23, 0.18, 0.19],
    [0.22, 0.2, 0.2],
    [0, 0.3, 0.12],
  ] as const) {
    const lump = new Path2D();
    stone(lump, x + across, y + down, radius, roll);
    stroke(pen, lump, INK, 0.07);
    fill(pen, lump, mix(grey, "#ffffff", 0.25), -0.02);
    fill(pen, lump, mix(grey, INK, roll(0, 0.3)), 0.015);
  }
}

/** An outcrop's hardness, and the names of a site's confirmed properties. */
export function drawSiteSigns(brush: Brush, thing: Site, inSight: boolean, player: Pos): void {
  if (thing.done) return;
  const { hardness, properties, work } = thing.site;
  const at = middleOf(thing);
  const meanings = properties.flatMap(({ meaning }) => meaning ?? []);
  // The names keep to the side away from the player, who would hide them.
  const isBelow = player.y < thing.y;
  brush.faint(inSight ? 1 : 0.7, () => {
    meanings.forEach(({ name, figure }, index) => {
      const down = isBelow ? 0.76 + index * 0.36 : -0.74 - (meanings.length - 1 - index) * 0.36;
      brush.placard(name, shifted(at, 0, down), 0.24, figure.tint);
    });
    if (hardness === null) return;
    const { x, y } = shifted(at, 0.33, 0.3);
    const corners = [0, -0.23, 0.2, -0.115, 0.2, 0.115, 0, 0.23, -0.2, 0.115, -0.2, -0.115];
    const badge = polygon(corners.map((reach, i) => reach + (i % 2 ? y : x)));
    stroke(brush.pen, badge, INK, 0.1);
    fill(brush.pen, badge, work ? "#4a3812" : "#16141f");
    // A broken ring says "too hard" without resting on colour.
    brush.pen.setLineDash(work ? [] : [0.04, 0.075]);
    stroke(brush.pen, badge, work ? GOLD : "#ff8f82", 0.035);
    brush.pen.setLineDash([]);
    brush.text(`${hardness}`, { x, y }, 0.29, work ? PAPER : "#ffb0a4");
  });
}
