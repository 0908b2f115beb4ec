// Draws the marks that show where attacks will land, for how much damage, and when.

import type { Mark, Pos } from "../../core/api.ts";
import { figure } from "../../page-content.ts";
import {
  type Brush,
  DANGER,
  INK,
  PAPER,
  shifted,
  tileCentre,
  tileShape,
} from "../drawing/brush.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { fill, oval, type Point, polygon, stroke, TAU } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";

const LATER = "#ffab4a";
/** An attack that does no damage is dotted in this colour, and named by a label. */
const HARMLESS = "#c9a0ff";
const DOTS = [0.25, 0.5, 0.75];

interface MarkedTile extends Pos {
  damage: number;
  turns: number;
}

/** Returns each marked tile once, with the total damage of the blows that land on it soonest. */
export function markedTiles(marks: Mark[]): MarkedTile[] {
  const tiles = new Map<string, MarkedTile>();
  for (const { tiles: covered, damage, turns, follows } of marks) {
    for (const { x, y } of follows ? [] : covered) {
      const other = tiles.get(`${x},${y}`);
      if (other?.turns === turns) other.damage += damage;
      else if (!other || isGraver({ damage, turns }, other)) {
        tiles.set(`${x},${y}`, { x, y, damage, turns });
      }
    }
  }
  return [...tiles.values()];
}

/** A blow that does damage is shown before one that does none, and then the sooner of two. */
function isGraver(blow: Pick<Mark, "damage" | "turns">, other: MarkedTile): boolean {
  return blow.damage > 0 === other.damage > 0 ? blow.turns < other.turns : blow.damage > 0;
}

/**
 * The pattern says what the colour does: close stripes land next, wide stripes in a broken border
 * land later, and dots do no damage.
 */
export function drawHatching({ ctx }: Brush, tile: MarkedTile): void {
  const isLater = tile.turns > 1;
  const harmful = isLater ? [LATER, "#5c2c06"] : [DANGER, "#5c060c"];
  const [colour = DANGER, ground = INK] = tile.damage > 0 ? harmful : [HARMLESS, "#46207d"];
  const shape = tileShape(tile);
  fill(ctx, shape, withAlpha(ground, 0.72));
  if (tile.damage > 0) {
    const stripes = new Path2D();
    for (let x = tile.x - 1; x < tile.x + 1; x += isLater ? 0.5 : 0.25) {
      polygon([x, tile.y + 1, x + 1, tile.y], stripes);
    }
    ctx.save();
    ctx.clip(shape);
    stroke(ctx, stripes, withAlpha(colour, 0.7), 0.065);
    ctx.restore();
  } else {
    const dots = new Path2D();
    for (const across of DOTS) {
      for (const down of DOTS) oval(tile.x + across, tile.y + down, 0.05, 0.05, dots);
    }
    fill(ctx, dots, withAlpha(colour, 0.7));
  }
  if (isLater) ctx.setLineDash([0.14, 0.13]);
  // Pure red is nearly as dark as the floor to someone with protanopia, so the border is paler.
  stroke(ctx, shape, mix(colour, PAPER, 0.42), 0.05);
  ctx.setLineDash([]);
}

/** Draws a tile's damage and countdown, clear of any face or health bar. */
export function drawMarkNumbers(
  brush: Brush,
  tile: MarkedTile,
  { player, creatures, company, marks }: DrawnView,
): void {
  const at = tileCentre(tile);
  const isHere = ({ x, y }: Pos): boolean => x === tile.x && y === tile.y;
  const isNorth = ({ x, y }: Pos): boolean => isHere({ x, y: y + 1 });
  // In a column of figures there is no room for the numbers, so only the hatching shows.
  if (creatures.some(isHere) && [player, ...creatures].some(isNorth)) return;
  const edge = isHere(player) ? 0.34 : -0.34;
  const bodies = [player, ...creatures, ...company.flatMap((one) => one.at ?? [])];
  if (bodies.some(isHere)) drawBadge(brush, tile.damage, shifted(at, -0.1, edge));
  else if (tile.damage > 0) brush.text(`${tile.damage}`, at, 0.42, PAPER);
  if (tile.turns > 1) drawTurns(brush, tile.turns, shifted(at, 0.19, edge));
  if (isHere(player) && marks.some(({ unblockable, tiles }) => unblockable && tiles.some(isHere))) {
    brush.figure(figure("unblockable"), shifted(at, -0.42, edge - 0.14), 0.36 * brush.textScale);
  }
}

/** Marks attacks that follow the player. Stepping aside is no use, so no ground is hatched. */
export function drawReticle(brush: Brush, marks: Mark[], at: Point): void {
  const following = marks.filter((mark) => mark.follows);
  if (following.length === 0) return;
  const turns = Math.min(...following.map((mark) => mark.turns));
  const soonest = following.filter((mark) => mark.turns === turns);
  const sights = oval(at.x, at.y, 0.56, 0.56);
  for (let angle = 0; angle < TAU; angle += TAU / 4) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    polygon([at.x + x * 0.44, at.y + y * 0.44, at.x + x * 0.7, at.y + y * 0.7], sights);
  }
  stroke(brush.ctx, sights, INK, 0.1);
  stroke(brush.ctx, sights, turns > 1 ? LATER : DANGER, 0.055);
  const damage = soonest.reduce((sum, mark) => sum + mark.damage, 0);
  drawBadge(brush, damage, shifted(at, 0.26, -0.56));
  if (turns > 1) drawTurns(brush, turns, shifted(at, -0.56, -0.2));
}

function drawBadge(brush: Brush, damage: number, at: Point): void {
  if (damage === 0) return;
  const radius = 0.19 * brush.textScale;
  const disc = oval(at.x, at.y, radius, radius);
  stroke(brush.ctx, disc, INK, 0.05);
  fill(brush.ctx, disc, "#d92e22");
  brush.text(`${damage}`, at, 0.3, PAPER);
}

function drawTurns(brush: Brush, turns: number, at: Point): void {
  brush.figure({ ...figure("wait"), tint: LATER }, at, 0.24);
  brush.text(`${turns}`, shifted(at, 0.18, 0), 0.25, LATER);
}
