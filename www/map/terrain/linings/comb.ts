// Walls and pillars of honeycomb.

import { Tile } from "../../../core/tiles.ts";
import type { Context2D } from "../../drawing/bitmap.ts";
import { mix, withAlpha } from "../../drawing/colour.ts";
import { hash, type Random, smoothNoise } from "../../drawing/noise.ts";
import { type Area, expand, fill, glow, polygon, stroke } from "../../drawing/shapes.ts";
import { NIGHT, type Palette } from "../../palette.ts";
import { footings, type Lining } from "./lining.ts";

/** The height of a flat-topped hexagon, for a radius of 1. */
const RISE = Math.sqrt(3);

function hexagon(path: Path2D, x: number, y: number, radius: number): void {
  const [half, up] = [radius / 2, (radius * RISE) / 2];
  polygon(
    [
      x - radius,
      y,
      x - half,
      y - up,
      x + half,
      y - up,
      x + radius,
      y,
      x + half,
      y + up,
      x - half,
      y + up,
    ],
    path,
  );
}

/** Visits the middles of the cells of one endless comb that lie in an area. */
function eachCell(
  { left, top, right, bottom }: Area,
  radius: number,
  visit: (x: number, y: number, chance: number) => void,
): void {
  const [across, down] = [radius * 1.5, radius * RISE];
  for (let column = Math.ceil(left / across); column * across < right; column++) {
    for (let row = Math.floor(top / down); row * down < bottom; row++) {
      visit(column * across, (row + (column & 1) / 2) * down, hash(column, row, 15));
    }
  }
}

/** Collects cells, each of which is empty, full of honey or capped with wax. */
class Cells {
  private readonly empty = new Path2D();
  private readonly full = new Path2D();
  private readonly capped = new Path2D();

  add(x: number, y: number, radius: number, chance: number): void {
    const path = chance < 0.5 ? this.empty : chance < 0.82 ? this.full : this.capped;
    hexagon(path, x, y, radius * 0.82);
  }

  /** `shade` runs from 0, for cells that face the lamp, to 1. */
  paint(ctx: Context2D, { rock, rim }: Palette, shade: number): void {
    const shaded = (colour: string): string => mix(colour, mix(rock, NIGHT, 0.4), shade);
    fill(ctx, this.empty, shaded(mix(rock, NIGHT, 0.25)));
    fill(ctx, this.full, shaded("#8a3c06"));
    fill(ctx, this.full, shaded("#ff9c14"), 0.02);
    fill(ctx, this.capped, shaded(mix(rim, "#ffffff", 0.3)));
  }
}

export const COMB: Lining = {
  top({ ctx, palette, area, ground }) {
    const radius = 0.3;
    ctx.fillStyle = mix(palette.rock, palette.face, 0.2);
    ctx.fillRect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    const cells = new Cells();
    eachCell(expand(area, 0.5), radius, (x, y, chance) => {
      const isHidden = ground.isOpen(Math.floor(x), Math.floor(y));
      if (!isHidden) cells.add(x, y, radius, chance * 0.8);
    });
    cells.paint(ctx, palette, 0.5);
  },

  ledges: ({ palette: { rock, face, rim } }) => [
    [withAlpha(NIGHT, 0.35), 0.46],
    [mix(rock, face, 0.7), 0.32],
    [mix(face, rim, 0.7), 0.14],
  ],

  face(patch, loops, height) {
    const { ctx, palette, area } = patch;
    const radius = 0.15;
    ctx.fillStyle = mix(palette.face, palette.rim, 0.35);
    ctx.fillRect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    const cells = new Cells();
    for (const { x, y } of footings(patch, loops, radius * 1.5)) {
      const strip = { left: x - 0.01, right: x + 0.01, top: y - height - 0.1, bottom: y + 0.1 };
      eachCell(strip, radius, (across, down, chance) => cells.add(across, down, radius, chance));
    }
    cells.paint(ctx, palette, 0);
  },

  // The bees began to comb the floor too, in patches that have been trodden flat.
  floor({ ctx, palette, area, ground }) {
    const cells = new Path2D();
    eachCell(expand(area, 0.5), 0.2, (x, y, chance) => {
      if (ground.at(Math.floor(x), Math.floor(y)) !== Tile.floor) return;
      if (smoothNoise(x * 0.5, y * 0.5, 25) + chance * 0.4 > 0.3) hexagon(cells, x, y, 0.165);
    });
    fill(ctx, cells, withAlpha(palette.rim, 0.1), 0.025);
    fill(ctx, cells, withAlpha(palette.gloom, 0.2));
  },
};

export function waxPillar(ctx: Context2D, palette: Palette, random: Random): void {
  const top = -random(0.8, 1);
  const column = new Path2D(
    `M-.42 .04Q-.26 -.2 -.34 ${top + 0.25}Q-.34 ${top} 0 ${top}T.34 ${top + 0.25}Q.26 -.2 .42 .04Q0 .26 -.42 .04z`,
  );
  stroke(ctx, column, withAlpha(NIGHT, 0.7), 0.06);
  fill(ctx, column, mix(palette.face, palette.rim, 0.55));
  const cells = new Cells();
  const area = { left: -0.4, right: 0.4, top, bottom: 0.1 };
  eachCell(area, 0.13, (x, y) => cells.add(x, y, 0.13, random()));
  const roundness = ctx.createLinearGradient(-0.15, 0, 0.4, 0);
  roundness.addColorStop(0, withAlpha(palette.gloom, 0));
  roundness.addColorStop(1, withAlpha(palette.gloom, 0.7));
  ctx.save();
  ctx.clip(column);
  cells.paint(ctx, palette, 0);
  ctx.restore();
  fill(ctx, column, roundness);
  glow(ctx, 0, -0.4, 0.8, palette.face, 0.16);
}
