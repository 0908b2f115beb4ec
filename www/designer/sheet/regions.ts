// Lists the tiles that each shape covers.

import { smoothNoise } from "../../map/drawing/noise.ts";
import { type Area, clamp, contains, eachTile, type Point } from "../../map/drawing/shapes.ts";
import { SIDES } from "../../map/terrain/ground.ts";
import { boundsOf, type Floor, glyphAt, MAX_SIDE, pointOf, type Zone } from "./sheet.ts";

/** Returns the box with these two corners, clipped to the largest sheet. */
export function spanning(from: Point, to: Point): Area {
  const within = (edge: number): number => clamp(edge, 0, MAX_SIDE);
  return {
    left: within(Math.min(from.x, to.x)),
    top: within(Math.min(from.y, to.y)),
    right: within(Math.max(from.x, to.x) + 1),
    bottom: within(Math.max(from.y, to.y) + 1),
  };
}

export function areaOf({ from, to }: Zone): Area {
  return spanning(pointOf(from), pointOf(to));
}

export function box(from: Point, to: Point): Point[] {
  const tiles: Point[] = [];
  eachTile(spanning(from, to), (x, y) => tiles.push({ x, y }));
  return tiles;
}

/** An oval with an uneven wall. Its radius depends only on the angle, so it is always one piece. */
export function cavern(from: Point, to: Point): Point[] {
  const { left, top, right, bottom } = spanning(from, to);
  return box(from, to).filter(({ x, y }) => {
    const across = (2 * x + 1 - left - right) / (right - left);
    const down = (2 * y + 1 - top - bottom) / (bottom - top);
    const reach = Math.hypot(across, down);
    if (reach === 0) return true;
    return (
      reach <= 0.9 + 0.26 * smoothNoise((across / reach) * 2 + left, (down / reach) * 2 + top, 60)
    );
  });
}

/** A line with no diagonal steps, since nothing can walk diagonally. */
export function line(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const tiles = [from];
  for (let [x, y] = [0, 0]; x < across || y < down; ) {
    if ((1 + 2 * x) * down < (1 + 2 * y) * across) x++;
    else y++;
    tiles.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return tiles;
}

/** An L-shaped tunnel, with the longer leg first. */
export function tunnel(from: Point, to: Point): Point[] {
  const isLevel = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  const bend = isLevel ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  return [...line(from, bend), ...line(bend, to).slice(1)];
}

export function widened(tiles: Point[]): Point[] {
  return tiles.flatMap(({ x, y }) => box({ x: x - 1, y: y - 1 }, { x: x + 1, y: y + 1 }));
}

/** A flood fill, which finds the tiles of one terrain that are connected to `from`. */
export function flood(floor: Floor, from: Point): Point[] {
  const [bounds, glyph] = [boundsOf(floor), glyphAt(floor, from)];
  const seen = new Uint8Array(bounds.right * bounds.bottom);
  const tiles: Point[] = [];
  const reach = (tile: Point): void => {
    const index = tile.y * bounds.right + tile.x;
    if (!contains(bounds, tile) || seen[index] || glyphAt(floor, tile) !== glyph) return;
    seen[index] = 1;
    tiles.push(tile);
  };
  reach(from);
  for (const { x, y } of tiles) for (const side of SIDES) reach({ x: x + side.x, y: y + side.y });
  return tiles;
}
