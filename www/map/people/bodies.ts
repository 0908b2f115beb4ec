import folk from "virtual:page/folk";
import type { Figure } from "../../core/api.ts";
import type { Pose } from "../animation/animator.ts";
import { type Brush, INK, PAPER, shifted } from "../drawing/brush.ts";
import { mix } from "../drawing/colour.ts";
import { hash } from "../drawing/noise.ts";
import { fill, oval, type Point, stroke } from "../drawing/shapes.ts";

/** How one person looks: an entry of content/page/folk.toml. */
export interface Appearance {
  build?: keyof typeof BUILDS;
  hat?: keyof typeof HATS;
  hair?: string;
  beard?: boolean;
  apron?: boolean;
}

const SKINS = ["#f2c9a0", "#d9a070", "#a86c44", "#e8b890"];

/** Half the body's width, and the height of the head's middle, in hundredths of a tile. */
const BUILDS = {
  small: { girth: 21, height: 46 },
  slight: { girth: 22, height: 70 },
  plain: { girth: 28, height: 64 },
  broad: { girth: 37, height: 66 },
};

/**
 * SVG paths with the centre of the head as origin.
 * A hood goes behind the face, and the rest over it.
 */
const HATS = {
  hood: "M-23 0a23 23 0 1 1 46 0 23 23 0 1 1-46 0z",
  none: "",
  brim: "M-31-6q4-6 15-7 2-15 17-15t16 15q11 1 15 7-31 5-63 0z",
  peak: "M-28-6l14-7 4-22-9-9 20 5 14 26 14 7q-28 5-57 0z",
  helm: "M-21-5q0-22 21-22t21 22h4v3h-50v-3z",
  cap: "M-19-5q-2-19 17-19 17 0 20 13l11 5q-24 3-48 1z",
  toque: "M-14-9v-10q-10-4-6-13t13-5q7-8 14 0 9-4 13 5t-6 13v10z",
};

const BEARD = "M-11 5q15 6 29 0-1 19-14 25-14-6-15-25z";

/**
 * Draws a person in clothes of the figure's colour, holding the figure as the badge of their trade.
 */
export function drawBody(
  brush: Brush,
  figure: Figure,
  feet: Point,
  { facing, stretch, flash }: Pick<Pose, "facing" | "stretch" | "flash">,
): void {
  const { ctx } = brush;
  const { build = "plain", hat = "hood", hair = INK, beard, apron } = folk[figure.icon] ?? {};
  const { girth, height } = BUILDS[build];
  const cloth = mix(figure.tint, "#3a2440", 0.35);
  const skin =
    SKINS[Math.floor(hash(figure.icon.length, figure.icon.charCodeAt(0), 33) * SKINS.length)];
  const paint = (shape: Path2D, colour: string, outline = 0): void => {
    if (outline) stroke(ctx, shape, INK, outline);
    fill(ctx, shape, mix(colour, "#ffffff", flash));
  };
  ctx.save();
  ctx.translate(feet.x, feet.y);
  ctx.scale(facing / stretch / 100, stretch / 100);
  const shoulders = -height - 8;
  const coat = `M${-girth} -2C${-girth} ${shoulders} ${girth} ${shoulders} ${girth} -2Q0 6 ${-girth} -2z`;
  paint(new Path2D(coat), cloth, 8);
  if (apron) paint(new Path2D("M-4-38h18l6 36q-14 3-28 1z"), PAPER);
  ctx.translate(0, -height);
  if (hat === "hood") paint(new Path2D(HATS.hood), cloth, 8);
  else paint(oval(0, -1, 19, 19), hair, 8);
  paint(oval(4, 3, 15, 14.5), skin ?? PAPER);
  if (beard) paint(new Path2D(BEARD), hair, 3);
  fill(ctx, oval(11, 1, 2, 2.8, oval(0, 1, 2, 2.8)), INK);
  if (hat !== "hood") paint(new Path2D(HATS[hat]), hat === "helm" ? "#b8bcc8" : figure.tint, 6);
  ctx.restore();
  brush.badge(figure, shifted(feet, -facing * (girth / 100), -0.2), 0.19);
}
