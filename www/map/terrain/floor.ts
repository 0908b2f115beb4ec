// Paints a cave's floor.

import { Tile } from "../../core/tiles.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { type Random, randomAt, smoothNoise } from "../drawing/noise.ts";
import { eachTile, expand, fill, stone, stroke, TAU } from "../drawing/shapes.ts";
import { NIGHT } from "../palette.ts";
import { type Loop, outline, softOutline } from "./contour.ts";
import { SIDES } from "./ground.ts";
import { LININGS } from "./linings/linings.ts";
import type { Patch } from "./patch.ts";

export function paintFloor(patch: Patch, cave: Path2D): void {
  const { ctx, palette } = patch;
  fill(ctx, cave, palette.floor);
  if (!patch.detailed) return;
  fill(ctx, softOutline(drifts(patch, 21)), withAlpha(palette.gloom, 0.11));
  if (palette.walls === "crags") paintShelves(patch);
  paintSlabs(patch);
  (LININGS[palette.walls]?.floor ?? paintGrit)(patch);
}

/** Returns broad patches of noise, which ignore the walls. */
function drifts(patch: Patch, salt: number): Loop[] {
  const covered = (x: number, y: number): boolean => smoothNoise(x * 0.55, y * 0.55, salt) > 0.2;
  return patch.contours(covered, { spread: 0, rough: 2, salt });
}

/** Paints thin layers and flakes of bedrock, too low to be taken for steps. */
function paintShelves(patch: Patch): void {
  const { ctx, palette } = patch;
  const flakes = new Path2D();
  patch.scatter(Tile.floor, 23, (x, y, random) => {
    if (random() > 0.3) return;
    const [across, down] = [x + random(), y + random()];
    stone(flakes, across, down, random(0.13, 0.24), random);
    stone(flakes, across + random(0.28, 0.4), down + random(-0.2, 0.2), random(0.07, 0.13), random);
  });
  for (const layer of [outline(drifts(patch, 22)), flakes]) {
    fill(ctx, layer, withAlpha(palette.gloom, 0.2), 0.04);
    fill(ctx, layer, mix(palette.floor, palette.rim, 0.24), -0.016);
    fill(ctx, layer, mix(palette.floor, palette.rim, 0.06));
  }
}

/** Paints one slab per tile, just clear enough to count steps by. */
function paintSlabs({ ctx, palette, area, ground }: Patch): void {
  const cut = palette.walls === "masonry" || palette.walls === "bones" || palette.walls === "plate";
  const wander = cut ? 0.012 : 0.05;
  const [joints, dark] = [new Path2D(), new Path2D()];
  const corner = (x: number, y: number): [number, number] => {
    const random = randomAt(x, y, 2);
    return [x + random(-wander, wander), y + random(-wander, wander)];
  };
  eachTile(expand(area, 1), (x, y) => {
    const random = randomAt(x, y, 3);
    if ((x + y) % 2 === 0) dark.roundRect(x + 0.03, y + 0.03, 0.94, 0.94, cut ? 0.05 : 0.2);
    if (!ground.isOpen(x, y)) return;
    joints.moveTo(...corner(x + 1, y));
    joints.lineTo(x + random(0.3, 0.7), y + random(-wander, wander));
    joints.lineTo(...corner(x, y));
    joints.lineTo(x + random(-wander, wander), y + random(0.3, 0.7));
    joints.lineTo(...corner(x, y + 1));
  });
  fill(ctx, dark, withAlpha(palette.gloom, cut ? 0.08 : 0.04));
  stroke(ctx, joints, withAlpha(palette.rim, cut ? 0.2 : 0.08), 0.022, 0.028);
  stroke(
    ctx,
    joints,
    withAlpha(palette.gloom, cut ? 0.4 : palette.walls === "comb" ? 0.26 : 0.14),
    cut ? 0.04 : 0.026,
  );
}

/** Pebbles and cracks are floor-coloured and have no outline, so that none looks like an item. */
function paintGrit(patch: Patch): void {
  const { ctx, palette, ground } = patch;
  const [pebbles, cracks, pale, dark] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  patch.scatter(Tile.floor, 4, (x, y, random) => {
    for (let i = 0; i < 16; i++) {
      (i % 2 ? pale : dark).rect(
        x + random(),
        y + random(),
        random(0.015, 0.05),
        random(0.015, 0.03),
      );
    }
    if (random() < 0.3) stone(pebbles, x + random(), y + random(), random(0.03, 0.06), random);
    if (random() < 0.13) crack(cracks, x + random(), y + random(), random);
    for (const side of SIDES) {
      if (ground.isOpen(x + side.x, y + side.y)) continue;
      for (let rubble = random(-1.5, 3); rubble > 0; rubble--) {
        const [along, out] = [random(-0.45, 0.45), random(0.32, 0.5)];
        const across = x + 0.5 + side.x * out + side.y * along;
        stone(pebbles, across, y + 0.5 + side.y * out + side.x * along, random(0.04, 0.11), random);
      }
    }
  });
  fill(ctx, pale, withAlpha(palette.rim, 0.17));
  fill(ctx, dark, withAlpha(palette.gloom, 0.17));
  stroke(ctx, cracks, withAlpha(palette.rim, 0.16), 0.02, 0.02);
  stroke(ctx, cracks, withAlpha(NIGHT, 0.36), 0.024);
  if (palette.plants === "cinders") stroke(ctx, cracks, withAlpha(palette.growth, 0.7), 0.014);
  fill(ctx, pebbles, withAlpha(NIGHT, 0.35), 0.03);
  fill(ctx, pebbles, mix(palette.floor, palette.rim, 0.45), -0.016);
  fill(ctx, pebbles, mix(palette.floor, palette.face, 0.5));
}

export function crack(path: Path2D, fromX: number, fromY: number, random: Random): void {
  let [x, y] = [fromX, fromY];
  const heading = random(0, TAU);
  path.moveTo(x, y);
  for (let i = 0; i < 5; i++) {
    const angle = heading + random(-0.9, 0.9);
    x += Math.cos(angle) * 0.14;
    y += Math.sin(angle) * 0.12;
    path.lineTo(x, y);
    if (i !== 2) continue;
    path.lineTo(x + random(-0.18, 0.18), y + random(-0.18, 0.18));
    path.moveTo(x, y);
  }
}
