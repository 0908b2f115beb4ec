// Draws what a tap on a tile would cost the player while a blow is on its way.

import type { TileCost } from "../../controller/forecasts.ts";
import { figure } from "../../page-content.ts";
import { type Brush, GOLD, INK, PAPER, shifted, tileCentre, tileShape } from "../drawing/brush.ts";
import { withAlpha } from "../drawing/colour.ts";
import { fill, oval, type Point, stroke } from "../drawing/shapes.ts";

const CLEAR = "#6fdc8c";

/** Lights the ground of a step that escapes every blow. */
export function drawClearGround({ ctx }: Brush, cost: TileCost): void {
  const shape = tileShape(cost, 0.07);
  fill(ctx, shape, withAlpha("#1c7a44", 0.5));
  stroke(ctx, shape, CLEAR, 0.045);
}

/** On a tile with a creature the sign goes at the side, so that the creature stays in view. */
export function drawTileCost(brush: Brush, cost: TileCost, isOccupied: boolean): void {
  const centre = tileCentre(cost);
  const side = shifted(centre, -0.46, -0.2);
  if (cost.harm > 0 && isOccupied) drawHeart(brush, cost.harm, side);
  else if (cost.harm > 0) {
    brush.figure(figure("health"), shifted(centre, 0, -0.22), 0.3);
    brush.text(`−${cost.harm}`, shifted(centre, 0, 0.14), 0.42, PAPER);
  } else if (cost.isClear && cost.stamina > 0) {
    drawTick(brush, shifted(centre, 0, -0.14));
    brush.figure(figure("stamina"), shifted(centre, -0.13, 0.22), 0.24);
    brush.text(`${cost.stamina}`, shifted(centre, 0.1, 0.22), 0.26, CLEAR);
  } else if (cost.isClear) drawTick(brush, isOccupied ? side : centre);
  else if (cost.stamina > 0) {
    // The dodge escapes this turn's blows, but has a warning or ends under a later one. The sign
    // keeps to the foot of the tile, since the middle may hold that blow's damage.
    brush.figure({ ...figure("stamina"), tint: GOLD }, shifted(centre, -0.15, 0.35), 0.22);
    brush.text(`${cost.stamina}!`, shifted(centre, 0.11, 0.35), 0.24, GOLD);
  }
}

function drawHeart(brush: Brush, harm: number, at: Point): void {
  brush.figure({ ...figure("health"), tint: "#d92e22" }, at, 0.46 * brush.textScale);
  brush.text(`${harm}`, shifted(at, 0, -0.02), 0.27, PAPER);
}

function drawTick({ ctx }: Brush, { x, y }: Point): void {
  const tick = new Path2D(`M${x - 0.08} ${y}l0.06 0.07 0.1 -0.14`);
  fill(ctx, oval(x, y, 0.16, 0.16), CLEAR);
  stroke(ctx, oval(x, y, 0.16, 0.16), INK, 0.03);
  stroke(ctx, tick, INK, 0.05);
}
