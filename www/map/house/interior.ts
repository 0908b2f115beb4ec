import type { HouseView, Snapshot } from "../../core.ts";
import { blankBitmap, type Pen } from "../../figures/bitmap.ts";
import type { Scenery, Shot } from "../scenery.ts";
import { glow, haze } from "../shapes.ts";
import { type Plan, planOf } from "./plan.ts";
import { paintRoom } from "./room.ts";

/** The dark of the pack, which is warmer than a cave's. */
const LEATHER = "#150c09";
/** The structures that light the room. */
const FIRES = ["hearth", "forge"];
/** Pixels to a tile, beyond which the room's bitmap is stretched instead. */
const SHARPEST = 140;

/** The inside of the pack. It has no darkness. */
export class Interior implements Scenery {
  private painted: { stage: number; plan: Plan; pen: Pen; scale: number } | null = null;

  learn(): void {}

  finish(): void {}

  draw({ pen, scale, view, lamp, zooming }: Shot, { house }: Snapshot): boolean {
    if (!house) return false;
    const sharp = Math.min(scale, SHARPEST);
    if (this.painted?.stage !== house.stage || (this.painted.scale !== sharp && !zooming)) {
      const plan = planOf(house);
      this.painted = {
        stage: house.stage,
        plan,
        pen: roomBitmap(house, plan, sharp),
        scale: sharp,
      };
    }
    const { left, top, right, bottom } = this.painted.plan.bounds;
    pen.fillStyle = LEATHER;
    pen.fillRect(
      view.left - 1,
      view.top - 1,
      view.right - view.left + 2,
      view.bottom - view.top + 2,
    );
    haze(pen, (left + right) / 2, (top + bottom) / 2, right - left, "#8a4a1c", 0.55);
    pen.drawImage(this.painted.pen.canvas, left, top, right - left, bottom - top);
    drawFirelight(pen, house);
    glow(pen, lamp.x, lamp.y, 2.4, "#ffb060", 0.12);
    return false;
  }
}

/** The room alone, on a clear ground that just holds it. The pen is left drawing in tiles. */
export function roomBitmap(house: HouseView, plan: Plan, scale: number): Pen {
  const { left, top, right, bottom } = plan.bounds;
  const pen = blankBitmap(Math.round((right - left) * scale), Math.round((bottom - top) * scale));
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  paintRoom(pen, house, plan);
  return pen;
}

function drawFirelight(pen: Pen, { plots }: HouseView): void {
  for (const { at, structure } of plots) {
    if (structure && FIRES.includes(structure.id)) {
      glow(pen, at.x + 0.5, at.y + 0.6, 3 + structure.level * 0.4, "#ff7a28", 0.34);
    }
  }
}
