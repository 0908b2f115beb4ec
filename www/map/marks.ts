import type { Mark, MoveTarget, Pos, Snapshot } from "../core.ts";
import { faded } from "../figures/colour.ts";
import { figure } from "../page-content.ts";
import { type Brush, DANGER, GOLD, INK, middleOf, PAPER, shifted, tileShape } from "./brush.ts";
import { fill, oval, type Point, polygon, stroke, TURN } from "./shapes.ts";

const LATER = "#ffab4a";

interface MarkedTile extends Pos {
  damage: number;
  turns: number;
}

/** Each marked tile once, with the blows that land on it soonest added up. */
export function markedTiles(marks: Mark[]): MarkedTile[] {
  const tiles = new Map<string, MarkedTile>();
  for (const { tiles: covered, damage, turns, follows } of marks) {
    for (const { x, y } of follows ? [] : covered) {
      const other = tiles.get(`${x},${y}`);
      if (other?.turns === turns) other.damage += damage;
      else if (!other || turns < other.turns) tiles.set(`${x},${y}`, { x, y, damage, turns });
    }
  }
  return [...tiles.values()];
}

export function drawHatching({ pen }: Brush, tile: MarkedTile): void {
  const colour = tile.turns > 1 ? LATER : DANGER;
  const shape = tileShape(tile);
  const stripes = new Path2D();
  for (let x = tile.x - 1; x < tile.x + 1; x += tile.turns > 1 ? 0.5 : 0.25) {
    polygon([x, tile.y + 1, x + 1, tile.y], stripes);
  }
  fill(pen, shape, faded(tile.turns > 1 ? "#8a4a10" : "#7d0f14", 0.58));
  pen.save();
  pen.clip(shape);
  stroke(pen, stripes, faded(colour, 0.42), 0.065);
  pen.restore();
  stroke(pen, shape, colour, 0.04);
}

/** On an occupied tile they keep clear of its face, and of every creature's health bar. */
export function drawMarkNumbers(
  brush: Brush,
  tile: MarkedTile,
  { player, creatures, company }: Snapshot,
): void {
  const at = middleOf(tile);
  const isHere = ({ x, y }: Pos): boolean => x === tile.x && y === tile.y;
  const isNorth = ({ x, y }: Pos): boolean => isHere({ x, y: y + 1 });
  // In a column of creatures there is no such place, and the hatching must do.
  if (creatures.some(isHere) && creatures.some(isNorth)) return;
  const edge = isHere(player) ? 0.34 : -0.34;
  const bodies = [player, ...creatures, ...company.flatMap((one) => one.at ?? [])];
  if (bodies.some(isHere)) drawBadge(brush, tile.damage, shifted(at, -0.1, edge));
  else if (tile.damage > 0) brush.text(`${tile.damage}`, at, 0.42, PAPER);
  if (tile.turns > 1) drawTurns(brush, tile.turns, shifted(at, 0.19, edge));
}

/** Blows that follow the player: stepping aside is no use, so no ground is hatched. */
export function drawReticle(brush: Brush, marks: Mark[], at: Point): void {
  const following = marks.filter((mark) => mark.follows);
  if (following.length === 0) return;
  const turns = Math.min(...following.map((mark) => mark.turns));
  const soonest = following.filter((mark) => mark.turns === turns);
  const sights = oval(at.x, at.y, 0.56, 0.56);
  for (let angle = 0; angle < TURN; angle += TURN / 4) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    polygon([at.x + x * 0.44, at.y + y * 0.44, at.x + x * 0.7, at.y + y * 0.7], sights);
  }
  stroke(brush.pen, sights, INK, 0.1);
  stroke(brush.pen, sights, turns > 1 ? LATER : DANGER, 0.055);
  const damage = soonest.reduce((sum, mark) => sum + mark.damage, 0);
  drawBadge(brush, damage, shifted(at, 0.46, -0.2));
  if (turns > 1) drawTurns(brush, turns, shifted(at, -0.56, -0.2));
}

function drawBadge(brush: Brush, damage: number, at: Point): void {
  if (damage === 0) return;
  const disc = oval(at.x, at.y, 0.19, 0.19);
  stroke(brush.pen, disc, INK, 0.05);
  fill(brush.pen, disc, "#d92e22");
  brush.text(`${damage}`, at, 0.3, PAPER);
}

function drawTurns(brush: Brush, turns: number, at: Point): void {
  brush.figure({ ...figure("wait"), tint: LATER }, at, 0.24);
  brush.text(`${turns}`, shifted(at, 0.18, 0), 0.25, LATER);
}

/** Corner brackets round a tile that the next tap may choose. */
export function drawBrackets({ pen }: Brush, tile: Pos, colour: string): void {
  const at = middleOf(tile);
  const brackets = new Path2D();
  for (const x of [-0.48, 0.48]) {
    for (const y of [-0.48, 0.48]) {
      brackets.moveTo(at.x + x * 0.45, at.y + y);
      brackets.lineTo(at.x + x, at.y + y);
      brackets.lineTo(at.x + x, at.y + y * 0.45);
    }
  }
  fill(pen, tileShape(tile), faded(colour, 0.18));
  stroke(pen, brackets, INK, 0.12);
  stroke(pen, brackets, colour, 0.065);
}

/** Among `many` targets, bare ground is marked lightly, so that the creatures stand out. */
export function drawTarget(brush: Brush, target: MoveTarget, many: boolean): void {
  if (many && target.damage === 0) {
    const shape = tileShape(target, 0.12);
    fill(brush.pen, shape, faded(GOLD, 0.16));
    stroke(brush.pen, shape, faded(INK, 0.5), 0.07);
    stroke(brush.pen, shape, GOLD, 0.03);
    return;
  }
  drawBrackets(brush, target, GOLD);
  if (target.damage > 0) brush.text(`−${target.damage}`, shifted(target, 0.5, -0.14), 0.38, GOLD);
}

export function drawRoute({ pen }: Brush, route: Pos[]): void {
  const dots = new Path2D();
  for (const { x, y } of route) oval(x + 0.5, y + 0.5, 0.06, 0.06, dots);
  const end = route.at(-1);
  fill(pen, dots, faded(PAPER, 0.5));
  if (end) stroke(pen, oval(end.x + 0.5, end.y + 0.5, 0.28, 0.28), faded(PAPER, 0.6), 0.04);
}
