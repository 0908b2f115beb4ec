// Paints tiles of growth, in the style that the palette names.

import { Tile } from "../../core/tiles.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import type { Random } from "../drawing/noise.ts";
import { fill, glow, oval, polygon, stone, stroke, TAU } from "../drawing/shapes.ts";
import { NIGHT, type Palette } from "../palette.ts";
import { softOutline } from "./contour.ts";
import type { Patch } from "./patch.ts";

/** Adds one small plant, rooted at a point, to the paths for its dark and its bright parts. */
type Sprout = (dark: Path2D, bright: Path2D, x: number, y: number, random: Random) => void;

const blade = (path: Path2D, x: number, y: number, lean: number, height: number): void => {
  path.moveTo(x - 0.022, y);
  path.quadraticCurveTo(x - 0.03, y - height * 0.7, x + lean, y - height);
  path.quadraticCurveTo(x + 0.015, y - height * 0.6, x + 0.022, y);
};

const SPROUTS: Record<Palette["plants"], Sprout> = {
  moss(dark, bright, x, y, random) {
    oval(x, y, random(0.07, 0.13), 0.055, dark);
    for (const lean of [-0.07, 0, 0.07]) blade(bright, x + lean / 2, y, lean, random(0.08, 0.17));
  },
  fungus(dark, bright, x, y, random) {
    const [height, cap] = [random(0.06, 0.18), random(0.04, 0.1)];
    dark.rect(x - 0.014, y - height, 0.028, height);
    bright.moveTo(x - cap, y - height);
    bright.ellipse(x, y - height, cap, cap * 0.8, 0, Math.PI, 0);
  },
  frost(dark, bright, x, y, random) {
    for (const lean of [-0.1, 0, 0.1]) {
      const [tip, top] = [x + lean + random(-0.03, 0.03), y - random(0.08, lean ? 0.15 : 0.26)];
      polygon([x, y, tip, top, x + 0.05, y], dark);
      polygon([x - 0.035, y, tip, top, x + 0.01, y], bright);
    }
  },
  weed(dark, bright, x, y, random) {
    blade(dark, x - 0.04, y, random(-0.18, 0), random(0.18, 0.34));
    blade(dark, x + 0.04, y, random(0, 0.18), random(0.18, 0.34));
    blade(bright, x, y, random(-0.12, 0.12), random(0.2, 0.38));
  },
  cinders(dark, bright, x, y, random) {
    stone(dark, x, y, random(0.06, 0.12), random);
    stone(bright, x + random(-0.1, 0.1), y + random(-0.04, 0.08), random(0.015, 0.04), random);
  },
  linen(dark, bright, x, y, random) {
    if (random() < 0.4) return;
    const [half, sag, lean] = [random(0.16, 0.28), random(-0.14, 0.14), random(-0.12, 0.12)];
    const strip = (down: number, width: number): Path2D =>
      new Path2D(
        `M${x - half} ${y + down - lean}q${half / 2} ${sag} ${half} ${lean}t${half} ${lean}` +
          `l-.05 ${width / 2}l.04 ${width / 2}q${-half / 2} ${-sag - lean} ${-half} ${-lean}t${-half} ${-lean}z`,
      );
    dark.addPath(strip(0, 0.1));
    bright.addPath(strip(-0.05, 0.07));
  },
  blossom(dark, bright, x, y, random) {
    for (const lean of [-0.12, 0.12]) blade(dark, x, y + 0.04, lean, random(0.08, 0.14));
    if (random() < 0.45) return;
    const [first, petal] = [random(0, TAU), random(0.022, 0.036)];
    for (let angle = first; angle < first + TAU - 0.1; angle += TAU / 5) {
      const [across, down] = [Math.cos(angle) * petal * 1.7, Math.sin(angle) * petal * 1.4];
      oval(x + across, y - 0.1 + down, petal, petal, bright);
    }
  },
  swarf(dark, bright, x, y, random) {
    for (const path of [dark, bright]) {
      const [across, down] = [x + random(-0.08, 0.08), y + random(-0.1, 0.02)];
      const [radius, from] = [random(0.06, 0.11), random(0, TAU)];
      path.moveTo(across + Math.cos(from) * radius, down + Math.sin(from) * radius);
      path.arc(across, down, radius, from, from + 4.6);
      path.arc(across, down, radius - 0.03, from + 4.6, from, true);
    }
  },
};

/** Paints the mat that plants grow from. Water is painted over it. */
export function paintTurf(patch: Patch): void {
  if (!patch.has(Tile.growth)) return;
  const { ctx, palette, ground } = patch;
  const edging = { spread: 0.04, rough: 1.7, salt: 40 };
  const turf = softOutline(patch.contours((x, y) => ground.at(x, y) === Tile.growth, edging));
  const colour = mix(palette.growth, palette.gloom, DARKNESS[palette.plants] + 0.08);
  stroke(ctx, turf, withAlpha(colour, 0.16), 0.4);
  stroke(ctx, turf, withAlpha(colour, 0.2), 0.18);
  fill(ctx, turf, withAlpha(colour, palette.plants === "fungus" ? 0.42 : 0.55));
}

export function paintPlants(patch: Patch): void {
  const { ctx, palette } = patch;
  const [dark, bright] = [new Path2D(), new Path2D()];
  patch.scatter(Tile.growth, 9, (x, y, random) => {
    if (palette.glows) glow(ctx, x + random(), y + random(), 1.1, palette.growth, 0.09);
    for (let i = 0; i < 6; i++) {
      const [across, down] = [((i % 3) + random()) / 3, (Math.floor(i / 3) + random(0.2, 1.1)) / 2];
      if (random() < 0.8) SPROUTS[palette.plants](dark, bright, x + across, y + down, random);
    }
  });
  fill(ctx, dark, withAlpha(NIGHT, 0.25), 0.025);
  fill(ctx, dark, mix(palette.growth, palette.gloom, DARKNESS[palette.plants]));
  fill(ctx, bright, mix(palette.growth, "#ffffff", 0.5), -0.012);
  fill(ctx, bright, palette.growth);
}

/** How much darker than their bright parts the plants' dark parts are. */
const DARKNESS: Record<Palette["plants"], number> = {
  moss: 0.35,
  fungus: 0.62,
  frost: 0.22,
  weed: 0.45,
  cinders: 0.88,
  linen: 0.4,
  blossom: 0.62,
  swarf: 0.6,
};
