// Draws the home as a picture for the Home screen and for panels: the house, or else the campfire.

import type { Figure, HouseView, Pos, StructureView } from "../../core/api.ts";
import { blankBitmap } from "../drawing/bitmap.ts";
import { Brush, GOLD, INK, shifted, tileCentre } from "../drawing/brush.ts";
import { type Area, glow, type Point, softDisc, stroke } from "../drawing/shapes.ts";
import { Sprites } from "../figures/sprites.ts";
import { CAMP, drawCampfire } from "./campfire.ts";
import { stitch } from "./fabric.ts";
import { type FloorPlan, floorPlanOf } from "./floor-plan.ts";
import { drawFirelight, FIRES } from "./house-background.ts";
import { drawDwellers, type Household, hangKeepsakes } from "./household.ts";
import { paintRoom } from "./room.ts";

/** The picture's width in pixels, which is sharp across a phone at a pixel ratio of 3. */
const WIDTH = 1080;

/** The part of the plan that the picture shows, in tiles. */
export function pictureBounds(house: HouseView | null): Area {
  return house ? floorPlanOf(house).bounds : CAMP.bounds;
}

/** The middle of the fire that the player sits by, in tiles. */
export function fireside(house: HouseView | null): Point {
  return house ? tileCentre(fireOf(house)?.shape.pieces[0]?.at ?? house.door) : CAMP.fire;
}

/** Draws on a new canvas. Without a `household`, nobody is at home. */
export function drawHomePicture(house: HouseView | null, household?: Household): HTMLCanvasElement {
  const { left, top, right, bottom } = pictureBounds(house);
  const scale = WIDTH / (right - left);
  const ctx = blankBitmap(WIDTH, Math.round((bottom - top) * scale));
  ctx.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  const brush = new Brush(ctx, new Sprites(), scale, 1);
  if (house) drawHouse(brush, house, household);
  else if (household) drawCampfire(brush, household);
  return ctx.canvas;
}

function drawHouse(brush: Brush, house: HouseView, household?: Household): void {
  const { ctx } = brush;
  const plan = floorPlanOf(house);
  paintRoom(ctx, house, plan);
  dimAwayFrom(brush, fireside(house), plan.bounds);
  for (const { at, spot, structure } of house.plots) {
    if (spot) glow(ctx, at.x + 0.5, at.y + 0.5, 2, spot.figure.tint, 0.4);
    const helper = house.plots[structure?.helped_by ?? -1];
    if (helper) drawLink(brush, tileCentre(helper.at), tileCentre(at));
  }
  const pieces = house.plots.flatMap(({ structure }) =>
    (structure?.shape.pieces ?? []).map((piece, index) => ({ ...piece, isPivot: index === 0 })),
  );
  pieces.sort((a, b) => Number(a.isPivot) - Number(b.isPivot));
  for (const { at, figure, isPivot } of pieces) drawPiece(brush, figure, at, isPivot ? 1.45 : 0.85);
  drawFirelight(ctx, house);
  if (!household) return;
  const wall = plan.faces.filter(({ y }) => y === plan.faces[0]?.y);
  hangKeepsakes(
    brush,
    household,
    { x: house.door.x + 0.5, y: (wall[0]?.y ?? 0) + 0.4 },
    wall.length,
  );
  const seats = seatsOf(house, plan).map((tile) => shifted(tileCentre(tile), 0, 0.6));
  drawDwellers(brush, household, seats, fireside(house), 1.35);
}

function fireOf({ plots }: HouseView): StructureView | undefined {
  const standing = plots.flatMap(({ structure }) => structure ?? []);
  return FIRES.flatMap((fire) => standing.filter(({ id }) => id === fire))[0];
}

/** The clear tiles of the floor, the nearest to the fire first. Nobody stands in front of a plot. */
function seatsOf(house: HouseView, { floor }: FloorPlan): Pos[] {
  const pieces = house.plots.flatMap(({ structure }) => structure?.shape.pieces ?? []);
  const isClear = ({ x, y }: Pos): boolean =>
    !pieces.some(({ at }) => at.x === x && at.y === y) &&
    !house.plots.some(
      ({ at }) => Math.abs(at.x - x) <= (y > at.y ? 0 : 1) && Math.abs(at.y - y) <= 1,
    );
  const fire = shifted(fireside(house), 0.4, 0);
  const distance = ({ x, y }: Pos): number => Math.hypot(x + 0.5 - fire.x, y - fire.y);
  const clear = floor.filter(isClear).sort((a, b) => distance(a) - distance(b));
  // Only one stands in each column, so that nobody hides another.
  return clear.filter((tile) => tile === clear.find(({ x }) => x === tile.x));
}

/** Darkens the room towards its far corners, so that the fire is what lights it. */
function dimAwayFrom({ ctx }: Brush, { x, y }: Point, { left, top, right, bottom }: Area): void {
  const dusk = ctx.createRadialGradient(x, y, 1, x, y, 7);
  dusk.addColorStop(0, "#1a0a0620");
  dusk.addColorStop(1, "#1a0a0688");
  ctx.globalCompositeOperation = "source-atop";
  ctx.fillStyle = dusk;
  ctx.fillRect(left, top, right - left, bottom - top);
  ctx.globalCompositeOperation = "source-over";
}

/** Draws a gold thread from a structure to the neighbour that it helps. */
function drawLink({ ctx }: Brush, from: Point, to: Point): void {
  const thread = new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);
  stroke(ctx, thread, "#ffd06a38", 0.3);
  stitch(ctx, thread, GOLD, 0.08);
}

function drawPiece(brush: Brush, figure: Figure, tile: Pos, size: number): void {
  const middle = tileCentre(tile);
  softDisc(brush.ctx, middle.x, middle.y + 0.1, size * 0.95, INK, 0.75);
  brush.shadow(shifted(middle, 0, size * 0.45), size * 0.5);
  brush.figure(figure, middle, size);
}
