import type { Pen } from "../../figures/bitmap.ts";
import { faded, mix } from "../../figures/colour.ts";
import { NIGHT, type Palette } from "../palette.ts";
import type { Roll } from "../scatter.ts";
import { fill, glow, haze, oval, polygon, stroke } from "../shapes.ts";
import { Tile } from "./ground.ts";
import type { Patch } from "./patch.ts";

/** Draws a pillar that stands on 0,0. */
type Pillar = (pen: Pen, palette: Palette, roll: Roll) => void;

export function paintPillars(patch: Patch): void {
  const { pen, palette } = patch;
  patch.scatter(Tile.pillar, 10, (x, y, roll) => {
    pen.save();
    pen.translate(x + 0.5, y + 0.78);
    haze(pen, 0.06, -0.04, 0.78, NIGHT, 0.75);
    PILLARS[palette.pillars](pen, palette, roll);
    pen.restore();
  });
}

/** Fills a shape as a round thing lit from the left. */
function solid(pen: Pen, shape: Path2D, x: number, radius: number, colour: string): void {
  const shade = pen.createLinearGradient(x - radius, 0, x + radius, 0);
  shade.addColorStop(0, mix(colour, NIGHT, 0.15));
  shade.addColorStop(0.3, mix(colour, "#ffffff", 0.18));
  shade.addColorStop(1, mix(colour, NIGHT, 0.62));
  stroke(pen, shape, faded(NIGHT, 0.6), 0.045);
  fill(pen, shape, shade);
}

/** One tall piece behind, and two short ones in front. */
function cluster(roll: Roll): [x: number, y: number, radius: number, height: number][] {
  const side = roll() < 0.5 ? -1 : 1;
  return [
    [roll(-0.05, 0.05), -0.06, 0.3, roll(0.9, 1.15)],
    [side * 0.27, 0.04, 0.18, roll(0.48, 0.68)],
    [side * -0.25, 0.09, 0.16, roll(0.26, 0.42)],
  ];
}

const PILLARS: Record<Palette["pillars"], Pillar> = {
  stalagmite(pen, { face, rim }, roll) {
    for (const [x, y, radius, height] of cluster(roll)) {
      const tip = x + roll(-0.04, 0.04);
      const cone = new Path2D();
      cone.moveTo(x - radius, y);
      cone.quadraticCurveTo(x - radius * 0.5, y - height * 0.35, tip - 0.04, y - height);
      cone.quadraticCurveTo(tip, y - height - 0.06, tip + 0.04, y - height);
      cone.quadraticCurveTo(x + radius * 0.5, y - height * 0.35, x + radius, y);
      cone.quadraticCurveTo(x, y + radius * 0.7, x - radius, y);
      solid(pen, cone, x, radius * 0.8, mix(face, rim, 0.55));
      const rings = new Path2D();
      for (const up of [0.18, 0.4, 0.62]) {
        const half = radius * (0.86 - up * 0.85);
        rings.moveTo(x - half, y - height * up);
        rings.quadraticCurveTo(x, y - height * up + half * 0.6, x + half, y - height * up);
      }
      stroke(pen, rings, faded(NIGHT, 0.2), 0.022);
    }
  },

  mushroom(pen, { growth }, roll) {
    const colour = roll() < 0.55 ? "#e2569f" : mix(growth, "#2a6fd0", 0.45);
    const [lean, top, radius] = [roll(-0.08, 0.08), -roll(0.5, 0.66), roll(0.46, 0.56)];
    const stalk = new Path2D();
    stalk.moveTo(-0.2, 0.04);
    stalk.quadraticCurveTo(-0.08, -0.2, lean - 0.11, top);
    stalk.lineTo(lean + 0.11, top);
    stalk.quadraticCurveTo(0.1, -0.2, 0.2, 0.04);
    stalk.quadraticCurveTo(0, 0.16, -0.2, 0.04);
    solid(pen, oval(lean, top, radius * 0.96, 0.14), lean, radius, mix(colour, NIGHT, 0.5));
    solid(pen, stalk, 0, 0.18, "#d9cbe0");
    const cap = new Path2D();
    cap.ellipse(lean, top, radius, 0.44, 0, Math.PI, 0);
    cap.quadraticCurveTo(lean, top + 0.08, lean - radius, top);
    solid(pen, cap, lean + 0.08, radius * 1.2, colour);
    for (const across of [-0.6, -0.22, 0.2, 0.58]) {
      const [size, up] = [roll(0.04, 0.075), roll(0.08, 0.38 - Math.abs(across) * 0.3)];
      fill(pen, oval(lean + across * radius, top - up, size, size * 0.7), faded("#fff3fb", 0.85));
    }
    glow(pen, lean, top, 0.95, colour, 0.26);
  },

  ice(pen, _, roll) {
    for (const [x, y, wide, height] of cluster(roll)) {
      const [radius, tip] = [wide * 0.85, x * 1.35 + roll(-0.05, 0.05)];
      const [peak, neck] = [y - height - 0.06, y - height * 0.72];
      const ridge = [tip, peak, tip - radius * 0.1, neck + 0.06, x, y + 0.09];
      const left = polygon([...ridge, x - radius * 0.8, y, tip - radius, neck]);
      const right = polygon([...ridge, x + radius * 0.8, y, tip + radius, neck]);
      for (const side of [left, right]) stroke(pen, side, faded("#0c2148", 0.7), 0.045);
      fill(pen, left, "#b4e4fa");
      fill(pen, right, "#4f97d1");
      fill(pen, polygon([...ridge.slice(0, 4), tip - radius, neck]), "#f2fcff");
      fill(pen, polygon([...ridge.slice(0, 4), tip + radius, neck]), "#8ccbf0");
    }
    glow(pen, 0, -0.4, 0.8, "#7fd0ff", 0.14);
  },

  column(pen, { face, rim, growth }, roll) {
    const colour = mix(face, rim, 0.5);
    const broken = roll() < 0.35;
    const top = broken ? -roll(0.45, 0.62) : -0.88;
    const block = (y: number): void => {
      solid(pen, polygon([-0.38, y, 0.38, y, 0.38, y - 0.3, -0.38, y - 0.3]), 0, 0.6, colour);
      const lid = polygon([-0.38, y - 0.12, 0.38, y - 0.12, 0.38, y - 0.3, -0.38, y - 0.3]);
      fill(pen, lid, mix(colour, "#ffffff", 0.2));
    };
    block(0.14);
    const shaft = new Path2D();
    shaft.ellipse(0, -0.1, 0.26, 0.08, 0, 0, Math.PI);
    shaft.lineTo(-0.24, top);
    shaft.lineTo(0.24, top);
    shaft.closePath();
    solid(pen, shaft, 0, 0.26, colour);
    for (const x of [-0.14, -0.05, 0.05, 0.14]) {
      stroke(pen, polygon([x, -0.06, x, top]), faded(NIGHT, 0.22), 0.022);
    }
    if (broken) solid(pen, oval(0, top, 0.24, 0.1), 0.1, 0.7, rim);
    else block(top + 0.1);
    for (let i = 0; i < 5; i++) {
      fill(pen, oval(roll(-0.3, 0.3), roll(-0.2, 0.1), 0.07, 0.04), faded(growth, 0.55));
    }
  },

  basalt(pen, { rim }, roll) {
    for (const [x, y, wide, tall] of cluster(roll)) {
      const [radius, top] = [wide * 0.7 + 0.07, y - tall * 0.85];
      const [left, right, half] = [x - radius, x + radius, radius / 2];
      const front = (at: number): number[] => [x - half, at + 0.09, x + half, at + 0.09];
      solid(
        pen,
        polygon([left, top, left, y, ...front(y), right, y, right, top]),
        x,
        radius,
        "#4a3c48",
      );
      for (const edge of [x - half, x + half]) {
        stroke(pen, polygon([edge, top, edge, y + 0.09]), faded(NIGHT, 0.4), 0.018);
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
      fill(pen, lid, "#7d6a72");
      stroke(pen, lid, faded(rim, 0.6), 0.018);
    }
    glow(pen, 0, 0.08, 0.55, rim, 0.2);
  },
};
