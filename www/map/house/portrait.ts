import type { HouseView } from "../../core.ts";
import { Sprites } from "../../figures/sprites.ts";
import { Brush } from "../brush.ts";
import { drawFurniture } from "./furniture.ts";
import { roomBitmap } from "./interior.ts";
import { planOf } from "./plan.ts";

const SCALE = 64;

/** The whole house on a canvas of its own, for a panel. */
export function portraitOf(house: HouseView): HTMLCanvasElement {
  const pen = roomBitmap(house, planOf(house), SCALE);
  drawFurniture(new Brush(pen, new Sprites(), SCALE, 1), house);
  return pen.canvas;
}
