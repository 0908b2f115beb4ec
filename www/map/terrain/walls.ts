// Paints solid rock, and the faces of walls and chasms.

import { Tile } from "../../core/tiles.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { contains, expand, fill, type Point, polygon, stone, stroke } from "../drawing/shapes.ts";
import { NIGHT } from "../palette.ts";
import { hashOf, type Loop, wrapAt } from "./contour.ts";
import type { Ledge } from "./linings/lining.ts";
import { LININGS } from "./linings/linings.ts";
import type { Patch } from "./patch.ts";
import { paintWallDecorations } from "./wall-decorations.ts";

/** The cave is seen from the south, so north walls show a face this many tiles high. */
const HEIGHT = 0.62;
const TONES = 7;

/** Paints the rock round `cave`. The floor goes on afterwards and hides the inner halves. */
export function paintWalls(patch: Patch, loops: Loop[], cave: Path2D): void {
  const { ctx, palette, area } = patch;
  const lining = LININGS[palette.walls];
  ctx.fillStyle = mix(palette.rock, NIGHT, 0.55);
  ctx.fillRect(area.left, area.top, area.right - area.left, area.bottom - area.top);
  if (patch.detailed) (lining?.top ?? paintBoulders)(patch);
  for (const [colour, width] of (lining?.ledges ?? stoneLedges)(patch)) {
    for (const lift of [0, HEIGHT / 2, HEIGHT]) stroke(ctx, cave, colour, width, -lift);
  }
  const faces = new Path2D();
  for (const lift of [HEIGHT / 2, HEIGHT]) faces.addPath(cave, { f: -lift });
  const foot = mix(palette.face, palette.gloom, 0.62);
  fill(ctx, faces, lining ? palette.face : foot);
  if (!lining) paintCliff(patch, loops, -HEIGHT, foot, palette.face);
  if (!patch.detailed) return;
  if (lining) patch.within(faces, () => lining.face(patch, loops, HEIGHT));
  paintWallDecorations(patch, loops, HEIGHT);
}

function stoneLedges({ palette: { rock, rim } }: Patch): Ledge[] {
  return [
    [withAlpha(NIGHT, 0.4), 0.5],
    [mix(rock, rim, 0.13), 0.38],
    [mix(rock, rim, 0.3), 0.19],
    [mix(rock, rim, 0.8), 0.075],
  ];
}

function paintBoulders(patch: Patch): void {
  const { ctx, palette } = patch;
  const layers = [new Path2D(), new Path2D()];
  patch.scatter(Tile.rock, 1, (x, y, random) => {
    layers.forEach((layer, i) => {
      const [across, down] = [random(0.1, 0.4) + i / 2, random(0.1, 0.9)];
      stone(layer, x + across, y + down, random(0.3, 0.5) - i * 0.1, random);
    });
  });
  layers.forEach((layer, i) => {
    const body = mix(palette.rock, NIGHT, 0.25 - i * 0.2);
    fill(ctx, layer, withAlpha(NIGHT, 0.45), 0.09);
    fill(ctx, layer, mix(body, palette.rim, 0.12), -0.03);
    fill(ctx, layer, body);
  });
}

/**
 * Paints a face of facets along every north border of a region, reaching `drop` tiles down the
 * screen (or up, if negative), and shading from `near` at the border to `far`.
 */
export function paintCliff(
  patch: Patch,
  loops: Loop[],
  drop: number,
  near: string,
  far: string,
): void {
  const { ctx, palette } = patch;
  const cut = palette.walls !== "crags";
  const tones = Array.from({ length: TONES }, () => new Path2D());
  const joints = new Path2D();
  const nearby = expand(patch.area, 1.5);
  const seam = (point: Point, course: number): number => {
    const wander = cut || course % 3 === 0 ? 0 : (hashOf(point, course) - 0.5) * 0.7;
    return point.y + (drop * (course + wander)) / 3;
  };

  for (const loop of loops) {
    loop.forEach((from, i) => {
      const to = wrapAt(loop, i + 1);
      if (to.x <= from.x || !contains(nearby, from)) return;
      const slant = (to.y - from.y) / Math.hypot(to.x - from.x, to.y - from.y);
      for (let course = 0; course < 3; course++) {
        const block = (point: Point): number => Math.floor(point.x * 1.6 + course / 2);
        const grain = cut ? hashOf({ x: block(from), y: course }, 4) : hashOf(from, 4);
        const shade = course * 1.25 + grain * 3.2 - slant * 1.3 * Math.sign(-drop) + 0.4;
        const tone = wrapAt(tones, Math.max(0, Math.min(TONES - 1, Math.round(shade))));
        const [left, right] = [from.x - 0.006, to.x + 0.006];
        const [a, b] = [seam(from, course), seam(to, course)];
        const [c, d] = [seam(to, course + 1), seam(from, course + 1)];
        polygon([left, a, right, b, right, c, left, d], tone);
        if (course && (cut || hashOf(from, course + 7) < 0.4)) {
          polygon([from.x, a, to.x, b], joints);
        }
        if (cut ? block(from) !== block(to) : hashOf(to, course + 11) < 0.22) {
          polygon([to.x, b, to.x, c], joints);
        }
      }
    });
  }
  for (const [i, tone] of tones.entries()) fill(ctx, tone, mix(near, far, i / (TONES - 1)));
  stroke(ctx, joints, withAlpha(NIGHT, cut ? 0.45 : 0.28), 0.022);
}

/** Paints the shadow at the foot of a wall. */
export function paintWallShadow({ ctx, palette }: Patch, cave: Path2D): void {
  for (const width of [1, 0.78, 0.58, 0.4, 0.24]) {
    stroke(ctx, cave, withAlpha(palette.gloom, 0.1), width, width * 0.14);
  }
  stroke(ctx, cave, withAlpha(NIGHT, 0.6), 0.07);
}
