// Walls of riveted plate and pipes, and pillars of gears.

import { Tile } from "../../../core/tiles.ts";
import type { Context2D } from "../../drawing/bitmap.ts";
import { mix, withAlpha } from "../../drawing/colour.ts";
import type { Random } from "../../drawing/noise.ts";
import { fill, oval, polygon, stroke, TAU } from "../../drawing/shapes.ts";
import { NIGHT, type Palette } from "../../palette.ts";
import { footings, type Lining } from "./lining.ts";

const COPPER = "#c4693a";
const IRON = "#39404a";

/** Adds a toothed wheel. With `squash` under 1 it lies flat, and is seen at a slant. */
function gear(
  path: Path2D,
  x: number,
  y: number,
  radius: number,
  turn: number,
  squash = 1,
): Path2D {
  const teeth = Math.round(4 + radius * 14);
  const corners: number[] = [];
  for (let corner = 0; corner < teeth * 4; corner++) {
    const angle = turn + (corner * TAU) / (teeth * 4);
    const reach = corner % 4 < 2 ? radius : radius - 0.09;
    corners.push(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * squash);
  }
  return polygon(corners, path);
}

function addRivets(path: Path2D, x: number, y: number): void {
  for (const across of [0.12, 0.88]) {
    for (const down of [0.12, 0.88]) oval(x + across, y + down, 0.032, 0.032, path);
  }
}

export const PLATE: Lining = {
  top(patch) {
    const { ctx, palette } = patch;
    const [plates, rivets, gears, hubs] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
    patch.scatter(Tile.rock, 1, (x, y, random) => {
      if (random() < 0.55) {
        plates.rect(x + 0.03, y + 0.03, 0.94, 0.94);
        addRivets(rivets, x, y);
        return;
      }
      gear(gears, x + 0.5, y + 0.5, 0.52, random());
      for (let hole = 0; hole < TAU; hole += TAU / 5) {
        oval(x + 0.5 + Math.cos(hole) * 0.24, y + 0.5 + Math.sin(hole) * 0.24, 0.09, 0.09, hubs);
      }
    });
    fill(ctx, gears, mix(palette.rock, palette.face, 0.5));
    fill(ctx, hubs, mix(palette.rock, NIGHT, 0.55));
    fill(ctx, plates, mix(palette.rock, palette.face, 0.22));
    fill(ctx, rivets, mix(palette.rock, palette.rim, 0.5));
  },

  // The three outer bands are a copper pipe that runs right round the cave.
  ledges: ({ palette: { rock, face, rim } }) => [
    [mix(COPPER, NIGHT, 0.45), 0.68],
    [mix(COPPER, rim, 0.2), 0.56],
    [mix(rock, NIGHT, 0.6), 0.38],
    [face, 0.24],
    [rim, 0.08],
  ],

  face(patch, loops, height) {
    const { ctx, palette } = patch;
    const [seams, rivets, pipes, collars] = [
      new Path2D(),
      new Path2D(),
      new Path2D(),
      new Path2D(),
    ];
    const [dials, needles] = [new Path2D(), new Path2D()];
    for (const { x, y, column, slope, random } of footings(patch, loops, 0.25)) {
      const [top, middle] = [y - height, y - height / 2];
      if (column % 4 === 0) polygon([x, top, x, y], seams);
      else for (const down of [top + 0.1, y - 0.11]) oval(x, down, 0.028, 0.028, rivets);
      if (column % 4 !== 2 || Math.abs(slope) > 0.4) continue;
      const fitting = random();
      if (fitting < 0.3) {
        polygon([x, top, x, y], pipes);
        collars.rect(x - 0.12, middle - 0.04, 0.24, 0.08);
      } else if (fitting < 0.48) {
        oval(x, middle, 0.13, 0.13, dials);
        polygon([x, middle, x + random(-0.09, 0.09), middle - 0.07], needles);
      } else if (fitting < 0.7) {
        for (const down of [-0.08, 0, 0.08]) {
          polygon([x - 0.2, middle + down, x + 0.2, middle + down], seams);
        }
      }
    }
    stroke(ctx, seams, withAlpha(NIGHT, 0.65), 0.035);
    fill(ctx, rivets, withAlpha(NIGHT, 0.6), 0.02);
    fill(ctx, rivets, palette.rim);
    stroke(ctx, pipes, mix(COPPER, NIGHT, 0.7), 0.2);
    stroke(ctx, pipes, COPPER, 0.14);
    stroke(ctx, pipes, mix(COPPER, "#ffffff", 0.4), 0.035);
    fill(ctx, collars, IRON);
    stroke(ctx, dials, IRON, 0.07);
    fill(ctx, dials, "#ece4cc");
    stroke(ctx, needles, "#8a1c14", 0.028);
  },

  // The floor has no oil stains, which would be taken for the oil that burns.
  floor(patch) {
    const { ctx, palette } = patch;
    const raised = new Path2D();
    patch.scatter(Tile.floor, 24, (x, y, random) => {
      addRivets(raised, x, y);
      if (random() > 0.3) return;
      for (let tread = 0; tread < 9; tread++) {
        const [across, down] = [x + 0.3 + (tread % 3) * 0.2, y + 0.3 + Math.floor(tread / 3) * 0.2];
        raised.moveTo(across, down);
        raised.ellipse(across, down, 0.075, 0.02, (tread % 2 ? 1 : -1) * (TAU / 8), 0, TAU);
      }
    });
    fill(ctx, raised, withAlpha(NIGHT, 0.35), 0.02);
    fill(ctx, raised, mix(palette.floor, "#ffffff", 0.16));
  },
};

export function gearPillar(ctx: Context2D, { face, rim }: Palette, random: Random): void {
  const wheels: [y: number, radius: number, colour: string][] = [
    [-0.08, 0.48, mix(face, rim, 0.3)],
    [-0.42, random(0.3, 0.36), COPPER],
    [-0.74, random(0.38, 0.46), mix(face, rim, 0.75)],
  ];
  for (const [y, radius, colour] of wheels) {
    const wheel = gear(new Path2D(), 0, y, radius, random(), 0.56);
    const axle = polygon([0, y - 0.02, 0, y - 0.26]);
    stroke(ctx, wheel, withAlpha(NIGHT, 0.7), 0.05, 0.08);
    for (const drop of [0.08, 0.04]) fill(ctx, wheel, mix(colour, NIGHT, 0.5), drop);
    fill(ctx, wheel, colour);
    stroke(ctx, oval(0, y, radius * 0.52, radius * 0.29), mix(colour, NIGHT, 0.4), 0.04);
    stroke(ctx, axle, IRON, 0.15);
    stroke(ctx, axle, "#aab4c0", 0.05);
  }
}
