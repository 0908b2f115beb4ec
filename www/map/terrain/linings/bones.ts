// Walls of stacked bones, and pillars of skulls.

import { Tile } from "../../../core/tiles.ts";
import type { Context2D } from "../../drawing/bitmap.ts";
import { mix, withAlpha } from "../../drawing/colour.ts";
import type { Random } from "../../drawing/noise.ts";
import { fill, glow, oval, polygon, stroke, TAU } from "../../drawing/shapes.ts";
import { NIGHT, type Palette } from "../../palette.ts";
import { footings, type Lining } from "./lining.ts";

const CANDLELIGHT = "#ffb050";

/** Collects bones, so that any number of them are painted with three fills. */
class Bones {
  private readonly solid = new Path2D();
  private readonly hollows = new Path2D();

  skull(x: number, y: number, radius: number): void {
    oval(x, y, radius, radius * 0.88, this.solid);
    this.solid.rect(x - radius * 0.56, y + radius * 0.4, radius * 1.12, radius * 0.78);
    for (const side of [-1, 1]) {
      oval(x + side * radius * 0.42, y + radius * 0.14, radius * 0.28, radius * 0.3, this.hollows);
      this.hollows.rect(
        x + (side * 0.2 - 0.05) * radius,
        y + radius * 0.85,
        radius * 0.1,
        radius / 3,
      );
    }
    oval(x, y + radius * 0.58, radius * 0.1, radius * 0.14, this.hollows);
  }

  /** Adds a thigh bone that reaches `half` to each side of its middle. */
  long(x: number, y: number, half: number, angle: number): void {
    const [cos, sin, girth] = [Math.cos(angle), Math.sin(angle), half * 0.13];
    const at = (along: number, out: number): [number, number] => [
      x + along * half * cos - out * girth * sin,
      y + along * half * sin + out * girth * cos,
    ];
    polygon([...at(-1, -1), ...at(1, -1), ...at(1, 1), ...at(-1, 1)], this.solid);
    for (const end of [-1, 1]) {
      for (const side of [-1, 1]) oval(...at(end, side), girth * 1.4, girth * 1.4, this.solid);
    }
  }

  paint(ctx: Context2D, colour: string): void {
    fill(ctx, this.solid, withAlpha(NIGHT, 0.6), 0.03);
    fill(ctx, this.solid, colour);
    fill(ctx, this.hollows, mix(colour, NIGHT, 0.85));
  }
}

export const BONES: Lining = {
  top(patch) {
    const { ctx, palette } = patch;
    const [under, over] = [new Bones(), new Bones()];
    patch.scatter(Tile.rock, 1, (x, y, random) => {
      for (const down of [0.25, 0.75]) under.long(x + random(), y + down, 0.34, random(0, TAU));
      if (random() < 0.55) over.skull(x + random(0.2, 0.8), y + random(0.2, 0.8), 0.18);
      else over.long(x + 0.5, y + 0.5, 0.32, random(0, TAU));
    });
    under.paint(ctx, mix(palette.rock, palette.rim, 0.13));
    over.paint(ctx, mix(palette.rock, palette.rim, 0.32));
  },

  ledges: ({ palette: { rock, rim } }) => [
    [withAlpha(NIGHT, 0.5), 0.42],
    [mix(rock, rim, 0.42), 0.26],
    [mix(rock, rim, 0.85), 0.1],
  ],

  face(patch, loops, height) {
    const { ctx, palette } = patch;
    const [courses, skulls, candles, flames] = [
      new Bones(),
      new Bones(),
      new Path2D(),
      new Path2D(),
    ];
    const lit: [number, number][] = [];
    for (const { x, y, slope } of footings(patch, loops, 0.5)) {
      for (const up of [0.11, 0.89]) courses.long(x, y - height * up, 0.21, Math.atan(slope));
    }
    for (const { x, y, slope, random } of footings(patch, loops, 1 / 3)) {
      const middle = y - height * 0.54;
      if (Math.abs(slope) > 0.5 || random() > 0.13) {
        skulls.skull(x, middle + random(-0.015, 0.015), 0.148);
        continue;
      }
      candles.rect(x - 0.04, middle, 0.08, 0.17);
      oval(x, middle - 0.08, 0.035, 0.07, flames);
      lit.push([x, middle - 0.06]);
    }
    courses.paint(ctx, mix(palette.face, palette.rim, 0.6));
    skulls.paint(ctx, mix(palette.face, palette.rim, 0.92));
    fill(ctx, candles, palette.rim);
    for (const [x, y] of lit) glow(ctx, x, y, 0.6, CANDLELIGHT, 0.6);
    fill(ctx, flames, "#fff0b0");
  },

  floor(patch) {
    const { ctx, palette } = patch;
    const [frames, letters, dust] = [new Path2D(), new Path2D(), new Path2D()];
    patch.scatter(Tile.floor, 24, (x, y, random) => {
      oval(x + random(), y + random(), random(0.2, 0.5), random(0.08, 0.2), dust);
      // Some of the flagstones are graves, whose lettering has been walked smooth.
      if (random() > 0.12) return;
      frames.rect(x + 0.16, y + 0.14, 0.68, 0.72);
      for (const down of [0.32, 0.5, 0.68]) {
        const half = random(0.1, 0.22);
        letters.rect(x + 0.5 - half, y + down - 0.02, half * 2, 0.04);
      }
    });
    fill(ctx, dust, withAlpha(palette.rim, 0.045));
    stroke(ctx, frames, withAlpha(palette.gloom, 0.25), 0.025);
    fill(ctx, letters, withAlpha(palette.gloom, 0.25));
  },
};

export function skullPillar(ctx: Context2D, { face, rim }: Palette, random: Random): void {
  const core = new Path2D();
  core.roundRect(-0.36, -0.86, 0.72, 1, 0.16);
  fill(ctx, core, mix(face, NIGHT, 0.7));
  [[-0.26, 0.26, 0], [-0.15, 0.15], [-0.23, 0.23, 0], [0]].forEach((tier, level) => {
    for (const x of tier) {
      const skull = new Bones();
      skull.skull(x + random(-0.015, 0.015), -0.04 - level * 0.27 - Math.abs(x) * 0.12, 0.165);
      skull.paint(ctx, mix(face, rim, 0.8 + level * 0.05 - Math.abs(x + 0.08) * 0.7));
    }
  });
  fill(ctx, polygon([-0.04, -0.96, -0.04, -1.12, 0.04, -1.12, 0.04, -0.96]), rim);
  glow(ctx, 0, -1.18, 0.55, CANDLELIGHT, 0.45);
  fill(ctx, oval(0, -1.19, 0.035, 0.07), "#fff0b0");
}
