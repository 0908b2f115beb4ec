import { faded, mix } from "../../figures/colour.ts";
import { NIGHT, type Palette } from "../palette.ts";
import { type Roll, rollsAt, swell } from "../scatter.ts";
import { fill, glow, grown, holds, oval, polygon, stroke } from "../shapes.ts";
import { around, type Loop } from "./contour.ts";
import type { Patch } from "./patch.ts";

/** Adds one thing that hangs from the top of a wall's face, at a point. */
type Hanging = (path: Path2D, x: number, y: number, roll: Roll) => void;

const spike: Hanging = (path, x, y, roll) => {
  const half = roll(0.035, 0.075);
  polygon([x - half, y - 0.02, x + half, y - 0.02, x, y + roll(0.14, 0.46)], path);
};

const HANGINGS: Record<Palette["plants"], Hanging> = {
  moss: spike,
  frost: spike,
  fungus(path, x, y, roll) {
    const [down, radius] = [y + roll(0.15, 0.5), roll(0.05, 0.11)];
    path.moveTo(x - radius, down);
    path.ellipse(x, down, radius, radius * 0.55, 0, Math.PI, 0);
  },
  weed(path, x, y, roll) {
    const length = roll(0.1, 0.5);
    for (let down = 0; down < length; down += 0.06) {
      oval(x + roll(-0.035, 0.035), y + down, 0.05 - down * 0.05, 0.04, path);
    }
  },
  cinders(path, x, y, roll) {
    const [top, bend, foot] = [y + roll(0.05, 0.25), x + roll(-0.07, 0.07), y + roll(0.5, 0.62)];
    const waist = (top + foot) / 2;
    polygon([x, top, bend + 0.018, waist, x + roll(-0.05, 0.05), foot, bend - 0.018, waist], path);
  },
};

/** Dripstone, shelf fungus, icicles, weed or glowing seams, in drifts along faces `height` tall. */
export function paintHangings(patch: Patch, loops: Loop[], height: number): void {
  const { pen, palette } = patch;
  const colour = palette.plants === "moss" ? mix(palette.face, palette.rim, 0.7) : palette.growth;
  const nearby = grown(patch.area, 1.5);
  const path = new Path2D();
  for (const loop of loops) {
    loop.forEach(({ x, y }, i) => {
      const next = around(loop, i + 1);
      const facesSouth = next.x - x > Math.abs(next.y - y) * 0.6;
      if (!facesSouth || !holds(nearby, { x, y })) return;
      const roll = rollsAt(Math.round(x * 61), Math.round(y * 61), 12);
      if (roll() > 0.4 + swell(x * 0.7, y * 0.7, 13) * 0.7) return;
      HANGINGS[palette.plants](path, x, y - height, roll);
      if (palette.glows) glow(pen, x, y - height / 2, 0.42, colour, 0.13);
    });
  }
  stroke(pen, path, faded(NIGHT, 0.25), 0.03, 0.025);
  fill(pen, path, colour);
}
