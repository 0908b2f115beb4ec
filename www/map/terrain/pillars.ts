// Paints pillars, in the style that the palette names.

import { Tile } from "../../core/tiles.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import type { Random } from "../drawing/noise.ts";
import { fill, glow, oval, polygon, softDisc, stroke } from "../drawing/shapes.ts";
import { NIGHT, type Palette } from "../palette.ts";
import { skullPillar } from "./linings/bones.ts";
import { waxPillar } from "./linings/comb.ts";
import { gearPillar } from "./linings/plate.ts";
import type { Patch } from "./patch.ts";

/** Draws a pillar that stands on 0,0. */
type Pillar = (ctx: Context2D, palette: Palette, random: Random) => void;

export function paintPillars(patch: Patch): void {
  const { ctx, palette } = patch;
  patch.scatter(Tile.pillar, 10, (x, y, random) => {
    ctx.save();
    ctx.translate(x + 0.5, y + 0.78);
    softDisc(ctx, 0.06, -0.04, 0.78, NIGHT, 0.75);
    PILLARS[palette.pillars](ctx, palette, random);
    ctx.restore();
  });
}

/** Fills a shape as a round thing lit from the left. */
function solid(ctx: Context2D, shape: Path2D, x: number, radius: number, colour: string): void {
  const shade = ctx.createLinearGradient(x - radius, 0, x + radius, 0);
  shade.addColorStop(0, mix(colour, NIGHT, 0.15));
  shade.addColorStop(0.3, mix(colour, "#ffffff", 0.18));
  shade.addColorStop(1, mix(colour, NIGHT, 0.62));
  stroke(ctx, shape, withAlpha(NIGHT, 0.6), 0.045);
  fill(ctx, shape, shade);
}

/** Places one tall piece behind and two short ones in front. */
function cluster(random: Random): [x: number, y: number, radius: number, height: number][] {
  const side = random() < 0.5 ? -1 : 1;
  return [
    [random(-0.05, 0.05), -0.06, 0.3, random(0.9, 1.15)],
    [side * 0.27, 0.04, 0.18, random(0.48, 0.68)],
    [side * -0.25, 0.09, 0.16, random(0.26, 0.42)],
  ];
}

const PILLARS: Record<Palette["pillars"], Pillar> = {
  skulls: skullPillar,
  wax: waxPillar,
  gears: gearPillar,

  stalagmite(ctx, { face, rim }, random) {
    for (const [x, y, radius, height] of cluster(random)) {
      const tip = x + random(-0.04, 0.04);
      const cone = new Path2D();
      cone.moveTo(x - radius, y);
      cone.quadraticCurveTo(x - radius * 0.5, y - height * 0.35, tip - 0.04, y - height);
      cone.quadraticCurveTo(tip, y - height - 0.06, tip + 0.04, y - height);
      cone.quadraticCurveTo(x + radius * 0.5, y - height * 0.35, x + radius, y);
      cone.quadraticCurveTo(x, y + radius * 0.7, x - radius, y);
      solid(ctx, cone, x, radius * 0.8, mix(face, rim, 0.55));
      const rings = new Path2D();
      for (const up of [0.18, 0.4, 0.62]) {
        const half = radius * (0.86 - up * 0.85);
        rings.moveTo(x - half, y - height * up);
        rings.quadraticCurveTo(x, y - height * up + half * 0.6, x + half, y - height * up);
      }
      stroke(ctx, rings, withAlpha(NIGHT, 0.2), 0.022);
    }
  },

  mushroom(ctx, { growth }, random) {
    const colour = random() < 0.55 ? "#e2569f" : mix(growth, "#2a6fd0", 0.45);
    const [lean, top, radius] = [random(-0.08, 0.08), -random(0.5, 0.66), random(0.46, 0.56)];
    const stalk = new Path2D();
    stalk.moveTo(-0.2, 0.04);
    stalk.quadraticCurveTo(-0.08, -0.2, lean - 0.11, top);
    stalk.lineTo(lean + 0.11, top);
    stalk.quadraticCurveTo(0.1, -0.2, 0.2, 0.04);
    stalk.quadraticCurveTo(0, 0.16, -0.2, 0.04);
    solid(ctx, oval(lean, top, radius * 0.96, 0.14), lean, radius, mix(colour, NIGHT, 0.5));
    solid(ctx, stalk, 0, 0.18, "#d9cbe0");
    const cap = new Path2D();
    cap.ellipse(lean, top, radius, 0.44, 0, Math.PI, 0);
    cap.quadraticCurveTo(lean, top + 0.08, lean - radius, top);
    solid(ctx, cap, lean + 0.08, radius * 1.2, colour);
    for (const across of [-0.6, -0.22, 0.2, 0.58]) {
      const [size, up] = [random(0.04, 0.075), random(0.08, 0.38 - Math.abs(across) * 0.3)];
      fill(
        ctx,
        oval(lean + across * radius, top - up, size, size * 0.7),
        withAlpha("#fff3fb", 0.85),
      );
    }
    glow(ctx, lean, top, 0.95, colour, 0.26);
  },

  ice(ctx, _, random) {
    for (const [x, y, wide, height] of cluster(random)) {
      const [radius, tip] = [wide * 0.85, x * 1.35 + random(-0.05, 0.05)];
      const [peak, neck] = [y - height - 0.06, y - height * 0.72];
      const ridge = [tip, peak, tip - radius * 0.1, neck + 0.06, x, y + 0.09];
      const left = polygon([...ridge, x - radius * 0.8, y, tip - radius, neck]);
      const right = polygon([...ridge, x + radius * 0.8, y, tip + radius, neck]);
      for (const side of [left, right]) stroke(ctx, side, withAlpha("#0c2148", 0.7), 0.045);
      fill(ctx, left, "#b4e4fa");
      fill(ctx, right, "#4f97d1");
      fill(ctx, polygon([...ridge.slice(0, 4), tip - radius, neck]), "#f2fcff");
      fill(ctx, polygon([...ridge.slice(0, 4), tip + radius, neck]), "#8ccbf0");
    }
    glow(ctx, 0, -0.4, 0.8, "#7fd0ff", 0.14);
  },

  column(ctx, { face, rim, growth }, random) {
    const colour = mix(face, rim, 0.5);
    const broken = random() < 0.35;
    const top = broken ? -random(0.45, 0.62) : -0.88;
    const block = (y: number): void => {
      solid(ctx, polygon([-0.38, y, 0.38, y, 0.38, y - 0.3, -0.38, y - 0.3]), 0, 0.6, colour);
      const lid = polygon([-0.38, y - 0.12, 0.38, y - 0.12, 0.38, y - 0.3, -0.38, y - 0.3]);
      fill(ctx, lid, mix(colour, "#ffffff", 0.2));
    };
    block(0.14);
    const shaft = new Path2D();
    shaft.ellipse(0, -0.1, 0.26, 0.08, 0, 0, Math.PI);
    shaft.lineTo(-0.24, top);
    shaft.lineTo(0.24, top);
    shaft.closePath();
    solid(ctx, shaft, 0, 0.26, colour);
    for (const x of [-0.14, -0.05, 0.05, 0.14]) {
      stroke(ctx, polygon([x, -0.06, x, top]), withAlpha(NIGHT, 0.22), 0.022);
    }
    if (broken) solid(ctx, oval(0, top, 0.24, 0.1), 0.1, 0.7, rim);
    else block(top + 0.1);
    for (let i = 0; i < 5; i++) {
      fill(ctx, oval(random(-0.3, 0.3), random(-0.2, 0.1), 0.07, 0.04), withAlpha(growth, 0.55));
    }
  },

  basalt(ctx, { rim }, random) {
    for (const [x, y, wide, tall] of cluster(random)) {
      const [radius, top] = [wide * 0.7 + 0.07, y - tall * 0.85];
      const [left, right, half] = [x - radius, x + radius, radius / 2];
      const front = (at: number): number[] => [x - half, at + 0.09, x + half, at + 0.09];
      solid(
        ctx,
        polygon([left, top, left, y, ...front(y), right, y, right, top]),
        x,
        radius,
        "#4a3c48",
      );
      for (const edge of [x - half, x + half]) {
        stroke(ctx, polygon([edge, top, edge, y + 0.09]), withAlpha(NIGHT, 0.4), 0.018);
      }
      const lid = polygon([
        left,
        top,
        ...front(top),
        right,
        top,
        x + half,
        top - 0.09,
        x - half,
        top - 0.09,
      ]);
      fill(ctx, lid, "#7d6a72");
      stroke(ctx, lid, withAlpha(rim, 0.6), 0.018);
    }
    glow(ctx, 0, 0.08, 0.55, rim, 0.2);
  },
};
