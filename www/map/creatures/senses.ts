import type { Pos } from "../../core/api.ts";
import { Tile } from "../../core/tiles.ts";
import { figure } from "../../page-content.ts";
import { type Brush, INK, PAPER, shifted, tileCentre, tileShape } from "../drawing/brush.ts";
import { withAlpha } from "../drawing/colour.ts";
import { fill, stroke } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import { contours, softOutline } from "../terrain/contour.ts";

const OUTLINE = "#ffd9a0";
const SNEAKING = "#8f74e8";
const outlines = new WeakMap<DrawnView, Path2D>();

/** Outlines the ground on which a creature that is not yet hunting would notice the player. */
export function drawSenses({ ctx }: Brush, view: DrawnView): void {
  const outline = outlines.get(view) ?? trace(view);
  outlines.set(view, outline);
  fill(ctx, outline, withAlpha("#ff8a4a", 0.1));
  ctx.save();
  ctx.clip(outline);
  stroke(ctx, outline, withAlpha("#ff9a50", 0.1), 0.6);
  stroke(ctx, outline, withAlpha("#ff9a50", 0.14), 0.26);
  ctx.restore();
  ctx.setLineDash([0.13, 0.17]);
  stroke(ctx, outline, withAlpha(INK, 0.4), 0.08);
  stroke(ctx, outline, withAlpha(OUTLINE, 0.8), 0.04);
  ctx.setLineDash([]);
}

/** Shades the ground by what a hushed step there would cost, and writes that on the nearest. */
export function drawSneakingCosts(brush: Brush, { player }: DrawnView): void {
  for (const { at, stamina } of player.sneaking_costs) {
    const centre = tileCentre(at);
    const steps = Math.abs(at.x - player.x) + Math.abs(at.y - player.y);
    fill(brush.ctx, tileShape(at, 0.06), withAlpha(SNEAKING, stamina > 1 ? 0.42 : 0.16));
    if (steps !== 1) continue;
    brush.figure(figure("stamina"), shifted(centre, -0.16, 0), 0.3);
    brush.text(`${stamina}`, shifted(centre, 0.13, 0), 0.36, PAPER);
  }
}

function trace({ map, creatures, lurkers }: DrawnView): Path2D {
  const watchers = creatures.filter(
    ({ mind, senses, unconscious }) => mind !== "hunting" && !unconscious && senses > 0,
  );
  if (watchers.length + lurkers.length === 0) return new Path2D();
  const isSensed = (x: number, y: number): boolean => {
    const reaches = (at: Pos, senses: number): boolean =>
      senses > 0 && (at.x - x) ** 2 + (at.y - y) ** 2 <= senses * (senses + 1);
    const index = y * map.width + x;
    if ((map.terrain[index] ?? Tile.unseen) <= Tile.rock) return false;
    return (
      (map.visible[index] === 1 && watchers.some((one) => reaches(one, one.senses))) ||
      lurkers.some(({ at, senses }) => reaches(at, senses))
    );
  };
  const whole = { left: 0, top: 0, right: map.width, bottom: map.height };
  return softOutline(contours(whole, isSensed, { spread: 0, rough: 0, salt: 0 }));
}
