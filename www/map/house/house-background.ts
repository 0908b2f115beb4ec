import type { HouseView } from "../../core/api.ts";
import type { Background, BackgroundFrame } from "../background.ts";
import { blankBitmap, type Context2D } from "../drawing/bitmap.ts";
import { glow, softDisc } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import { type FloorPlan, floorPlanOf } from "./floor-plan.ts";
import { paintRoom } from "./room.ts";

/** The colour outside the walls, which is warmer than a cave's darkness. */
const LEATHER = "#150c09";
/** The structures that light the room. */
export const FIRES = ["hearth", "forge"];
/** Above this many pixels per tile, the room's bitmap is stretched instead of repainted. */
const MAX_SCALE = 140;

/** Draws the room inside the pack from one cached bitmap. It has no darkness. */
export class HouseBackground implements Background {
  private painted: { stage: number; plan: FloorPlan; ctx: Context2D; scale: number } | null = null;

  update(): void {}

  finish(): void {}

  draw({ ctx, scale, canvasArea, lamp, zooming }: BackgroundFrame, { house }: DrawnView): boolean {
    if (!house) return false;
    const sharp = Math.min(scale, MAX_SCALE);
    if (this.painted?.stage !== house.stage || (this.painted.scale !== sharp && !zooming)) {
      const plan = floorPlanOf(house);
      this.painted = {
        stage: house.stage,
        plan,
        ctx: roomBitmap(house, plan, sharp),
        scale: sharp,
      };
    }
    const { left, top, right, bottom } = this.painted.plan.bounds;
    ctx.fillStyle = LEATHER;
    ctx.fillRect(
      canvasArea.left - 1,
      canvasArea.top - 1,
      canvasArea.right - canvasArea.left + 2,
      canvasArea.bottom - canvasArea.top + 2,
    );
    softDisc(ctx, (left + right) / 2, (top + bottom) / 2, right - left, "#8a4a1c", 0.55);
    ctx.drawImage(this.painted.ctx.canvas, left, top, right - left, bottom - top);
    drawFirelight(ctx, house);
    glow(ctx, lamp.x, lamp.y, 2.4, "#ffb060", 0.12);
    return false;
  }
}

/**
 * Paints the room on a transparent bitmap that just holds it. The returned context draws in tiles.
 */
export function roomBitmap(house: HouseView, plan: FloorPlan, scale: number): Context2D {
  const { left, top, right, bottom } = plan.bounds;
  const ctx = blankBitmap(Math.round((right - left) * scale), Math.round((bottom - top) * scale));
  ctx.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  paintRoom(ctx, house, plan);
  return ctx;
}

export function drawFirelight(ctx: Context2D, { plots }: HouseView): void {
  for (const { at, structure } of plots) {
    if (structure && FIRES.includes(structure.id)) {
      glow(ctx, at.x + 0.5, at.y + 0.6, 3 + structure.level * 0.4, "#ff7a28", 0.34);
    }
  }
}
