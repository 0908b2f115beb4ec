// Draws the signs that give a secret away. Each is drawn with its wall to the east, and then turned.

import type { ThingView } from "../../core/api.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { type Brush, INK, tileCentre } from "../drawing/brush.ts";
import { withAlpha } from "../drawing/colour.ts";
import { turnedTo } from "../drawing/headings.ts";
import { randomAt } from "../drawing/noise.ts";
import { fill, oval, type Point, softDisc, stone, stroke } from "../drawing/shapes.ts";

type Painter = (ctx: Context2D, tell: ThingView, drift: number) => void;

/** A draught drifts only as the player walks, like the weather, so it needs no frames of its own. */
const DRIFT_PER_TILE = 0.21;

const PAINTERS: Record<string, Painter> = {
  // It fans out from a slit and carries dust, so that it is not taken for the weather's wind.
  draught(ctx, { figure }, drift) {
    softDisc(ctx, 0.3, 0, 0.75, "#8fd8ff", 0.3);
    const slit = oval(0.72, 0, 0.055, 0.22);
    stroke(ctx, slit, withAlpha(figure.tint, 0.6), 0.05);
    fill(ctx, slit, INK);
    const [streaks, motes] = [new Path2D(), new Path2D()];
    [-0.34, 0, 0.34].forEach((spread, i) => {
      const blown = (drift + i * 0.37) % 1;
      const along = (share: number): [number, number] => [0.62 - share, spread * (0.3 + share)];
      streaks.moveTo(...along(blown * 0.3));
      streaks.quadraticCurveTo(0.2, spread * 0.4 + 0.08, ...along(0.55 + blown * 0.3));
      for (const share of [0.7, 0.86]) oval(...along(share + blown * 0.3), 0.03, 0.03, motes);
    });
    stroke(ctx, streaks, withAlpha(INK, 0.3), 0.08);
    stroke(ctx, streaks, withAlpha(figure.tint, 0.9), 0.04);
    fill(ctx, motes, figure.tint);
  },
  cracked_wall(ctx, { x, y, figure }) {
    const crack = new Path2D(
      "M.55 .02l.16 -.1l.13 .15l.16 -.13l.14 .1l.2 -.08M.84 .07l.05 .2l.16 .09M1 -.06l.03 -.2l.14 -.08",
    );
    stroke(ctx, crack, withAlpha(figure.tint, 0.75), 0.11);
    stroke(ctx, crack, INK, 0.06);
    const [chips, random] = [new Path2D(), randomAt(x, y, 67)];
    for (let i = 0; i < 7; i++) {
      stone(chips, 0.42 - i * 0.09, random(-0.1, 0.1) * (1.5 + i * 0.4), 0.095 - i * 0.008, random);
    }
    stroke(ctx, chips, withAlpha(INK, 0.7), 0.04);
    fill(ctx, chips, figure.tint);
  },
  tracks(ctx, { figure }) {
    const prints = new Path2D();
    for (const side of [-1, 1]) {
      oval(side * 0.25 + 0.06, side * 0.13, 0.11, 0.065, prints);
      oval(side * 0.25 - 0.13, side * 0.13, 0.05, 0.05, prints);
    }
    stroke(ctx, prints, withAlpha(figure.tint, 0.6), 0.045);
    fill(ctx, prints, withAlpha(INK, 0.75));
  },
};

export function drawTell(brush: Brush, tell: ThingView, inSight: boolean, player: Point): void {
  const [paint, at] = [PAINTERS[tell.entry ?? ""], tileCentre(tell)];
  const drift = (player.x + player.y) * DRIFT_PER_TILE;
  brush.withOpacity(inSight ? 1 : 0.5, () => {
    if (paint) turnedTo(brush.ctx, at, tell.dir ?? "north", () => paint(brush.ctx, tell, drift));
    else brush.figure(tell.figure, at, 0.5);
  });
}
