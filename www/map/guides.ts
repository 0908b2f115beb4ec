import type { TileCost } from "../controller/forecasts.ts";
import type { MoveTarget, Pos } from "../core/api.ts";
import {
  type Brush,
  DANGER,
  GOLD,
  INK,
  PAPER,
  shifted,
  tileCentre,
  tileShape,
} from "./drawing/brush.ts";
import { withAlpha } from "./drawing/colour.ts";
import { fill, oval, polygon, stroke } from "./drawing/shapes.ts";

/**
 * The highlights that the controller's state adds to the map, such as a route or the targets of a
 * move.
 */
export interface Guides {
  /** The route that travel is taking, or would take after a second tap. */
  route: Pos[];
  targets: MoveTarget[];
  /** What a tap on each lit tile would cost: a move's targets, or else the tiles beside the player. */
  costs: TileCost[];
  /** A tile that awaits a second tap. */
  confirming: Pos | null;
  /** The creatures on which the Artifact at hand would act. */
  affected: Pos[];
  examined: Pos | null;
  /** The tile that the tutorial asks the player to tap. */
  lessonTile?: Pos | undefined;
}

export const NO_GUIDES: Guides = {
  route: [],
  targets: [],
  costs: [],
  confirming: null,
  affected: [],
  examined: null,
};

/** Draws corner brackets round a tile. */
export function drawBrackets({ ctx }: Brush, tile: Pos, colour: string): void {
  const at = tileCentre(tile);
  const brackets = new Path2D();
  for (const x of [-0.48, 0.48]) {
    for (const y of [-0.48, 0.48]) {
      brackets.moveTo(at.x + x * 0.45, at.y + y);
      brackets.lineTo(at.x + x, at.y + y);
      brackets.lineTo(at.x + x, at.y + y * 0.45);
    }
  }
  fill(ctx, tileShape(tile), withAlpha(colour, 0.18));
  stroke(ctx, brackets, INK, 0.12);
  stroke(ctx, brackets, colour, 0.065);
}

/** Among `many` targets, bare ground is marked lightly, so that the creatures stand out. */
export function drawTarget(
  brush: Brush,
  target: MoveTarget,
  many: boolean,
  isClear: boolean,
): void {
  const colour = isClear ? GOLD : DANGER;
  if (many && target.damage === 0) {
    const shape = tileShape(target, 0.12);
    fill(brush.ctx, shape, withAlpha(colour, 0.16));
    stroke(brush.ctx, shape, withAlpha(INK, 0.5), 0.07);
    stroke(brush.ctx, shape, colour, 0.03);
    return;
  }
  if (target.via) drawFooting(brush, target.via, target, colour);
  drawBrackets(brush, target, colour);
}

/** It is drawn over every creature's labels, as the brackets are drawn under them. */
export function drawTargetDamage(brush: Brush, target: MoveTarget): void {
  if (target.damage > 0) brush.text(`−${target.damage}`, shifted(target, 0.5, -0.14), 0.38, GOLD);
}

/** Rings the tile that a lunge steps to, with a line towards its target. */
function drawFooting({ ctx }: Brush, via: Pos, target: Pos, colour: string): void {
  const [from, dx, dy] = [tileCentre(via), target.x - via.x, target.y - via.y];
  const sign = oval(from.x, from.y, 0.2, 0.2);
  polygon([from.x + dx * 0.2, from.y + dy * 0.2, from.x + dx * 0.55, from.y + dy * 0.55], sign);
  stroke(ctx, sign, INK, 0.12);
  stroke(ctx, sign, colour, 0.06);
}

export function drawRoute({ ctx }: Brush, route: Pos[]): void {
  const dots = new Path2D();
  for (const { x, y } of route) oval(x + 0.5, y + 0.5, 0.06, 0.06, dots);
  const end = route.at(-1);
  fill(ctx, dots, withAlpha(PAPER, 0.5));
  if (end) stroke(ctx, oval(end.x + 0.5, end.y + 0.5, 0.28, 0.28), withAlpha(PAPER, 0.6), 0.04);
}
