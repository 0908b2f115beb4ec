import { mix, withAlpha } from "../drawing/colour.ts";
import { type Random, randomAt, smoothNoise } from "../drawing/noise.ts";
import { contains, expand, fill, glow, oval, polygon, stroke } from "../drawing/shapes.ts";
import { NIGHT, type Palette } from "../palette.ts";
import { type Loop, wrapAt } from "./contour.ts";
import type { Patch } from "./patch.ts";

/** Adds one thing that hangs from the top of a wall's face, at a point. */
type WallDecoration = (path: Path2D, x: number, y: number, random: Random) => void;

const spike: WallDecoration = (path, x, y, random) => {
  const half = random(0.035, 0.075);
  polygon([x - half, y - 0.02, x + half, y - 0.02, x, y + random(0.14, 0.46)], path);
};

/** A lined wall has ornaments of its own, so the plants that go with one hang nothing here. */
const DECORATIONS: Partial<Record<Palette["plants"], WallDecoration>> = {
  moss: spike,
  frost: spike,
  fungus(path, x, y, random) {
    const [down, radius] = [y + random(0.15, 0.5), random(0.05, 0.11)];
    path.moveTo(x - radius, down);
    path.ellipse(x, down, radius, radius * 0.55, 0, Math.PI, 0);
  },
  weed(path, x, y, random) {
    const length = random(0.1, 0.5);
    for (let down = 0; down < length; down += 0.06) {
      oval(x + random(-0.035, 0.035), y + down, 0.05 - down * 0.05, 0.04, path);
    }
  },
  cinders(path, x, y, random) {
    const [top, bend, foot] = [
      y + random(0.05, 0.25),
      x + random(-0.07, 0.07),
      y + random(0.5, 0.62),
    ];
    const waist = (top + foot) / 2;
    polygon(
      [x, top, bend + 0.018, waist, x + random(-0.05, 0.05), foot, bend - 0.018, waist],
      path,
    );
  },
};

/**
 * Paints dripstone, shelf fungus, icicles, weed or glowing seams along wall faces that are `height`
 * tall.
 */
export function paintWallDecorations(patch: Patch, loops: Loop[], height: number): void {
  const { ctx, palette } = patch;
  const decorate = DECORATIONS[palette.plants];
  if (!decorate) return;
  const colour = palette.plants === "moss" ? mix(palette.face, palette.rim, 0.7) : palette.growth;
  const nearby = expand(patch.area, 1.5);
  const path = new Path2D();
  for (const loop of loops) {
    loop.forEach(({ x, y }, i) => {
      const next = wrapAt(loop, i + 1);
      const facesSouth = next.x - x > Math.abs(next.y - y) * 0.6;
      if (!facesSouth || !contains(nearby, { x, y })) return;
      const random = randomAt(Math.round(x * 61), Math.round(y * 61), 12);
      if (random() > 0.4 + smoothNoise(x * 0.7, y * 0.7, 13) * 0.7) return;
      decorate(path, x, y - height, random);
      if (palette.glows) glow(ctx, x, y - height / 2, 0.42, colour, 0.13);
    });
  }
  stroke(ctx, path, withAlpha(NIGHT, 0.25), 0.03, 0.025);
  fill(ctx, path, colour);
}
