import { faded, mix } from "../../figures/colour.ts";
import { NIGHT } from "../palette.ts";
import { type Roll, rollsAt, swell } from "../scatter.ts";
import { eachTile, fill, grown, stone, stroke, TURN } from "../shapes.ts";
import { type Loop, outline, softOutline } from "./contour.ts";
import { SIDES, Tile } from "./ground.ts";
import type { Patch } from "./patch.ts";

export function paintFloor(patch: Patch, cave: Path2D): void {
  const { pen, palette } = patch;
  fill(pen, cave, palette.floor);
  if (!patch.detailed) return;
  fill(pen, softOutline(drifts(patch, 21)), faded(palette.gloom, 0.11));
  if (palette.walls === "crags") paintShelves(patch);
  paintSlabs(patch);
  paintGrit(patch);
}

/** Broad patches that pay no heed to the walls. */
function drifts(patch: Patch, salt: number): Loop[] {
  const covered = (x: number, y: number): boolean => swell(x * 0.55, y * 0.55, salt) > 0.2;
  return patch.contours(covered, { spread: 0, rough: 2, salt });
}

/** Thin layers and flakes of bedrock, too low to be taken for steps. */
function paintShelves(patch: Patch): void {
  const { pen, palette } = patch;
  const flakes = new Path2D();
  patch.scatter(Tile.floor, 23, (x, y, roll) => {
    if (roll() > 0.3) return;
    const [across, down] = [x + roll(), y + roll()];
    stone(flakes, across, down, roll(0.13, 0.24), roll);
    stone(flakes, across + roll(0.28, 0.4), down + roll(-0.2, 0.2), roll(0.07, 0.13), roll);
  });
  for (const layer of [outline(drifts(patch, 22)), flakes]) {
    fill(pen, layer, faded(palette.gloom, 0.2), 0.04);
    fill(pen, layer, mix(palette.floor, palette.rim, 0.24), -0.016);
    fill(pen, layer, mix(palette.floor, palette.rim, 0.06));
  }
}

/** One slab to a tile, just clear enough to count steps by. */
function paintSlabs({ pen, palette, area, ground }: Patch): void {
  const cut = palette.walls === "masonry";
  const wander = cut ? 0.012 : 0.05;
  const [joints, dark] = [new Path2D(), new Path2D()];
  const corner = (x: number, y: number): [number, number] => {
    const roll = rollsAt(x, y, 2);
    return [x + roll(-wander, wander), y + roll(-wander, wander)];
  };
  eachTile(grown(area, 1), (x, y) => {
    const roll = rollsAt(x, y, 3);
    if ((x + y) % 2 === 0) dark.roundRect(x + 0.03, y + 0.03, 0.94, 0.94, cut ? 0.05 : 0.2);
    if (!ground.isOpen(x, y)) return;
    joints.moveTo(...corner(x + 1, y));
    joints.lineTo(x + roll(0.3, 0.7), y + roll(-wander, wander));
    joints.lineTo(...corner(x, y));
    joints.lineTo(x + roll(-wander, wander), y + roll(0.3, 0.7));
    joints.lineTo(...corner(x, y + 1));
  });
  fill(pen, dark, faded(palette.gloom, cut ? 0.08 : 0.04));
  stroke(pen, joints, faded(palette.rim, cut ? 0.2 : 0.08), 0.022, 0.028);
  stroke(pen, joints, faded(palette.gloom, cut ? 0.4 : 0.14), cut ? 0.04 : 0.026);
}

/** Everything here is floor-coloured and has no outline, unlike a thing that can be picked up. */
function paintGrit(patch: Patch): void {
  const { pen, palette, ground } = patch;
  const [pebbles, cracks, pale, dark] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  patch.scatter(Tile.floor, 4, (x, y, roll) => {
    for (let i = 0; i < 16; i++) {
      (i % 2 ? pale : dark).rect(x + roll(), y + roll(), roll(0.015, 0.05), roll(0.015, 0.03));
    }
    if (roll() < 0.3) stone(pebbles, x + roll(), y + roll(), roll(0.03, 0.06), roll);
    if (roll() < 0.13) crack(cracks, x + roll(), y + roll(), roll);
    for (const side of SIDES) {
      if (ground.isOpen(x + side.x, y + side.y)) continue;
      for (let rubble = roll(-1.5, 3); rubble > 0; rubble--) {
        const [along, out] = [roll(-0.45, 0.45), roll(0.32, 0.5)];
        const across = x + 0.5 + side.x * out + side.y * along;
        stone(pebbles, across, y + 0.5 + side.y * out + side.x * along, roll(0.04, 0.11), roll);
      }
    }
  });
  fill(pen, pale, faded(palette.rim, 0.17));
  fill(pen, dark, faded(palette.gloom, 0.17));
  stroke(pen, cracks, faded(palette.rim, 0.16), 0.02, 0.02);
  stroke(pen, cracks, faded(NIGHT, 0.36), 0.024);
  if (palette.plants === "cinders") stroke(pen, cracks, faded(palette.growth, 0.7), 0.014);
  fill(pen, pebbles, faded(NIGHT, 0.35), 0.03);
  fill(pen, pebbles, mix(palette.floor, palette.rim, 0.45), -0.016);
  fill(pen, pebbles, mix(palette.floor, palette.face, 0.5));
}

export function crack(path: Path2D, fromX: number, fromY: number, roll: Roll): void {
  let [x, y] = [fromX, fromY];
  const heading = roll(0, TURN);
  path.moveTo(x, y);
  for (let i = 0; i < 5; i++) {
    const angle = heading + roll(-0.9, 0.9);
    x += Math.cos(angle) * 0.14;
    y += Math.sin(angle) * 0.12;
    path.lineTo(x, y);
    if (i !== 2) continue;
    path.lineTo(x + roll(-0.18, 0.18), y + roll(-0.18, 0.18));
    path.moveTo(x, y);
  }
}
