// Paints water, ice, lava and chasms, and the bridges over them.

import { Tile } from "../../core/tiles.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { fill, glow, oval, polygon, stone, stroke } from "../drawing/shapes.ts";
import { NIGHT } from "../palette.ts";
import { type Loop, outline, softOutline } from "./contour.ts";
import { crack } from "./floor.ts";
import type { Patch } from "./patch.ts";
import { paintCliff } from "./walls.ts";

export const LAVA = "#ff6a1c";

export function paintLiquids(patch: Patch): void {
  if (patch.has(Tile.ice)) paintIce(patch);
  if (patch.has(Tile.shallows, Tile.water)) paintWater(patch);
  if (patch.has(Tile.chasm, Tile.bridge)) paintChasm(patch);
  if (patch.has(Tile.lava)) paintLava(patch);
}

function shores(patch: Patch, rough: number, ...kinds: number[]): Loop[] {
  const edging = { spread: 0.03, rough, salt: 30 + kinds.length };
  return patch.contours((x, y) => kinds.includes(patch.ground.bed(x, y)), edging);
}

function paintWater(patch: Patch): void {
  const { ctx, palette } = patch;
  const pool = softOutline(shores(patch, 0.8, Tile.shallows, Tile.water));
  stroke(ctx, pool, withAlpha(palette.gloom, 0.12), 0.36);
  stroke(ctx, pool, withAlpha(palette.gloom, 0.22), 0.16);
  patch.within(pool, () => {
    // The floor shows through shallows, which is how a player tells that they can be waded.
    fill(ctx, pool, withAlpha(palette.shallows, 0.72));
    const deep = softOutline(shores(patch, 0.7, Tile.water));
    for (const width of [0.42, 0.26, 0.12])
      stroke(ctx, deep, withAlpha(palette.water, 0.25), width);
    fill(ctx, deep, palette.water);
    patch.within(deep, () => {
      for (const width of [1.5, 1.1, 0.75, 0.45, 0.2]) {
        stroke(ctx, deep, withAlpha(palette.shallows, 0.1), width);
      }
    });
    stroke(ctx, pool, withAlpha(palette.gloom, 0.25), 0.14, 0.07);
    stroke(ctx, pool, withAlpha("#d8fff6", 0.12), 0.34);
    stroke(ctx, pool, withAlpha("#e6fffa", 0.55), 0.06);

    const ripples = new Path2D();
    for (const kind of [Tile.shallows, Tile.water]) {
      patch.scatter(kind, 5, (x, y, random) => {
        for (let left = random(-0.4, 1.8); left > 0; left--) {
          const [across, down, span] = [
            x + random(0, 0.6),
            y + random(0.15, 0.85),
            random(0.1, 0.2),
          ];
          ripples.moveTo(across, down);
          ripples.quadraticCurveTo(across + span / 2, down + 0.06, across + span, down);
          ripples.quadraticCurveTo(across + span * 1.5, down + 0.06, across + span * 2, down);
        }
      });
    }
    stroke(ctx, ripples, withAlpha("#c8fff6", 0.3), 0.024);
  });
}

function paintIce(patch: Patch): void {
  const { ctx } = patch;
  const ice = outline(shores(patch, 1, Tile.ice));
  fill(ctx, ice, withAlpha("#16305c", 0.35), 0.05);
  fill(ctx, ice, withAlpha("#8fcdea", 0.85));
  patch.within(ice, () => {
    const [glints, cracks] = [new Path2D(), new Path2D()];
    patch.scatter(Tile.ice, 6, (x, y, random) => {
      const [across, down, width] = [x + random(0, 0.5), y + random(0.6, 1), random(0.05, 0.22)];
      const [peak, top] = [across + 0.5, down - 0.6];
      polygon([across, down, peak, top, peak + width, top, across + width, down], glints);
      if (random() < 0.45) crack(cracks, x + random(), y + random(), random);
    });
    fill(ctx, glints, withAlpha("#ffffff", 0.17));
    stroke(ctx, cracks, withAlpha("#2d6ba3", 0.4), 0.03, 0.02);
    stroke(ctx, cracks, withAlpha("#ffffff", 0.7), 0.018);
    stroke(ctx, ice, withAlpha("#ffffff", 0.2), 0.3);
    stroke(ctx, ice, withAlpha("#ffffff", 0.65), 0.06);
  });
}

function paintChasm(patch: Patch): void {
  const { ctx, palette } = patch;
  const loops = shores(patch, 1.1, Tile.chasm);
  const pit = outline(loops);
  const depths = mix(palette.gloom, "#000000", 0.7);
  stroke(ctx, pit, withAlpha(palette.gloom, 0.18), 0.3);
  stroke(ctx, pit, mix(palette.floor, palette.rim, 0.55), 0.09);
  patch.within(pit, () => {
    fill(ctx, pit, depths);
    paintCliff(patch, loops, 1.15, mix(palette.face, depths, 0.25), depths);
    stroke(ctx, pit, withAlpha(NIGHT, 0.55), 0.07);
  });
}

function paintLava(patch: Patch): void {
  const { ctx } = patch;
  const flow = softOutline(shores(patch, 0.9, Tile.lava));
  stroke(ctx, flow, withAlpha("#1a0708", 0.35), 0.42);
  stroke(ctx, flow, "#25100f", 0.2);
  patch.within(flow, () => {
    fill(ctx, flow, "#f5761a");
    const [crust, bubbles] = [new Path2D(), new Path2D()];
    patch.scatter(Tile.lava, 7, (x, y, random) => {
      glow(ctx, x + random(), y + random(), random(0.5, 0.95), "#ffd24a", 0.42);
      for (let left = random(-0.6, 2); left > 0; left--) {
        stone(crust, x + random(), y + random(), random(0.07, 0.22), random);
      }
      if (random() < 0.4) oval(x + random(), y + random(), 0.055, 0.04, bubbles);
    });
    stroke(ctx, bubbles, "#fff0a8", 0.02);
    stroke(ctx, crust, withAlpha("#d8380e", 0.6), 0.11);
    fill(ctx, crust, "#5a1c14");
    for (const width of [0.6, 0.36, 0.16]) stroke(ctx, flow, withAlpha("#b81f0a", 0.32), width);
  });
  stroke(ctx, flow, "#ffb23e", 0.025);
}

export function paintBridges(patch: Patch): void {
  const { ctx, ground } = patch;
  const carries = (x: number, y: number): number =>
    Number(ground.at(x, y) === Tile.bridge) * 2 +
    Number(ground.isOpen(x, y) && ground.at(x, y) !== Tile.bridge && isFirm(ground.at(x, y)));
  patch.scatter(Tile.bridge, 8, (x, y, random) => {
    ctx.save();
    ctx.translate(x + 0.5, y + 0.5);
    if (carries(x, y - 1) + carries(x, y + 1) > carries(x - 1, y) + carries(x + 1, y)) {
      ctx.rotate(Math.PI / 2);
    }
    const beams = polygon([-0.56, 0.3, 0.56, 0.3], polygon([-0.56, -0.3, 0.56, -0.3]));
    stroke(ctx, beams, "#2c1c12", 0.1);
    for (let left = -0.49; left < 0.5; left += 0.25) {
      const plank = new Path2D();
      plank.roundRect(left, random(-0.47, -0.41), 0.22, random(0.85, 0.92), 0.03);
      fill(ctx, plank, withAlpha(NIGHT, 0.55), 0.06);
      fill(ctx, plank, mix("#7a5230", "#b0824e", random()));
      stroke(ctx, plank, "#2c1c12", 0.018);
      const grain = left + random(0.06, 0.16);
      stroke(ctx, polygon([grain, random(-0.3, 0), grain, random(0, 0.3)]), "#69452888", 0.016);
    }
    stroke(ctx, beams, "#2c1c1299", 0.05, 0.015);
    stroke(ctx, beams, "#cdb183", 0.028);
    ctx.restore();
  });
}

function isFirm(tile: number): boolean {
  return tile === Tile.floor || tile === Tile.growth || tile === Tile.ice || tile === Tile.shallows;
}
