import type { HouseView } from "../../core/api.ts";
import { Brush } from "../drawing/brush.ts";
import { Sprites } from "../figures/sprites.ts";
import { floorPlanOf } from "./floor-plan.ts";
import { drawFurniture } from "./furniture.ts";
import { roomBitmap } from "./house-background.ts";

const SCALE = 64;

/** Draws the whole house on a new canvas, for a panel. */
export function drawHousePicture(house: HouseView): HTMLCanvasElement {
  const ctx = roomBitmap(house, floorPlanOf(house), SCALE);
  drawFurniture(new Brush(ctx, new Sprites(), SCALE, 1), house);
  return ctx.canvas;
}
