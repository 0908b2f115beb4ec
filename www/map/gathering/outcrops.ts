import { INK } from "../drawing/brush.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { fill, glow, oval, polygon, stone, stroke } from "../drawing/shapes.ts";
import type { Surroundings } from "./sites.ts";

/**
 * Paints the ground round an outcrop, by terco.
 * A terco with no painter shows only its figure and terrain.
 */
export const OUTCROP_PAINTERS: Record<string, (surroundings: Surroundings) => void> = {
  alone({ ctx }) {
    const bare = oval(0, 0.2, 0.78, 0.56);
    fill(ctx, bare, withAlpha("#f0e2c4", 0.2));
    stroke(ctx, bare, withAlpha("#f0e2c4", 0.35), 0.03);
    fill(ctx, polygon([-0.26, 0.34, 0.22, 0.24, 0.85, 0.62, 0.6, 0.72]), withAlpha(INK, 0.4));
  },

  in_wall({ ctx, random, ring, tint }) {
    const [hollow, veins] = [new Path2D(), new Path2D()];
    stone(hollow, 0, -0.06, 0.58, random);
    for (const { x, y } of ring(7, 0.82)) {
      veins.moveTo(0, 0);
      veins.lineTo(x * 0.7 + random(-0.1, 0.1), y * 0.6 + random(-0.1, 0.1));
      veins.lineTo(x, y * 0.85);
    }
    stroke(ctx, veins, INK, 0.1);
    stroke(ctx, veins, tint, 0.04);
    stroke(ctx, hollow, mix(tint, INK, 0.45), 0.07);
    fill(ctx, hollow, "#14111a");
  },

  waterside({ ctx }) {
    fill(ctx, oval(0, 0.2, 0.62, 0.36), withAlpha("#2f8fc0", 0.85));
    stroke(ctx, oval(0, 0.2, 0.62, 0.36), withAlpha("#e6fffa", 0.7), 0.04);
    stroke(ctx, oval(0, 0.22, 0.44, 0.23), withAlpha("#e6fffa", 0.5), 0.03);
  },

  brink({ ctx, sides, random }) {
    // The chasm's lip has crumbled away beneath it.
    const [{ x, y } = { x: 0, y: -1 }] = sides("chasm");
    const notch = new Path2D();
    stone(notch, x * 0.08, y * 0.08 + 0.06, 0.52, random);
    stroke(ctx, notch, withAlpha("#e8dcc8", 0.5), 0.07);
    stone(notch, x * 0.55, y * 0.55, 0.5, random);
    fill(ctx, notch, "#04050a");
  },

  overgrown({ ctx, ring, random }) {
    for (const { x, y } of ring(9, 0.72)) {
      const [top, width] = [y - random(0, 0.06), random(0.12, 0.18)];
      const [stalk, cap] = [polygon([x, top, x, y + 0.15]), new Path2D()];
      cap.ellipse(x, top, width, width * 0.9, 0, Math.PI, 0);
      cap.closePath();
      stroke(ctx, stalk, INK, 0.12);
      stroke(ctx, stalk, "#f0e6d0", 0.07);
      stroke(ctx, cap, INK, 0.05);
      fill(ctx, cap, "#f0648c");
      fill(ctx, oval(x - width * 0.3, top - width * 0.45, 0.035, 0.028), "#fff4ea");
    }
  },

  pillared({ ctx, sides }) {
    const [reach, depth] = sides("pillar").some(({ y }) => y !== 0) ? [0.46, 0.66] : [0.66, 0.42];
    for (const step of [0, 0.1]) {
      const dais = new Path2D();
      dais.rect(step - reach, step - depth + 0.08, (reach - step) * 2, (depth - step) * 2);
      fill(ctx, dais, withAlpha(INK, 0.6), 0.06);
      fill(ctx, dais, step ? "#a59c8c" : "#7d766c");
      stroke(ctx, dais, withAlpha(INK, 0.6), 0.025);
    }
  },

  frosted({ ctx, ring, random }) {
    glow(ctx, 0, 0, 1.1, "#bfe8ff", 0.25);
    for (const { x, y } of ring(11, 0.66)) {
      const [foot, tip, top] = [y + 0.16, x * 1.2, y - random(0.1, 0.26)];
      const spike = polygon([x - 0.1, foot, tip, top, x + 0.1, foot]);
      stroke(ctx, spike, "#16305c", 0.05);
      fill(ctx, spike, "#f4fcff");
      fill(ctx, polygon([x, foot, tip, top, x + 0.1, foot]), "#7cc0ea");
    }
  },
};
