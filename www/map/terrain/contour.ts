// Turns a set of square tiles into an outline that looks natural.

import { hash, smoothNoise } from "../drawing/noise.ts";
import { type Area, eachTile, lerp, type Point } from "../drawing/shapes.ts";
import { SIDES } from "./ground.ts";

/** A closed line that runs clockwise round a region. */
export type Loop = Point[];

export interface EdgeStyle {
  /** How far the line stands outside the region's tiles. */
  spread: number;
  rough: number;
  salt: number;
}

interface Edge extends Point {
  /** The turn at the edge's end: 1 round an outer corner, -1 into an inner one, and otherwise 0. */
  turn: number;
}

type Region = (x: number, y: number) => boolean;

/**
 * Traces, smooths and roughens the borders of a region. Each point depends only on the tiles within
 * three of it, so two areas that overlap by that much agree.
 */
export function contours(area: Area, region: Region, edging: EdgeStyle): Loop[] {
  return borders(area, region).map((edges) => {
    const coarse = roughen(cutCorners(relax(edges, edging)), 0.095 * edging.rough, edging.salt);
    return roughen(cutCorners(coarse), 0.032 * edging.rough, edging.salt);
  });
}

export function outline(loops: Loop[]): Path2D {
  const path = new Path2D();
  for (const loop of loops) {
    for (const [i, { x, y }] of loop.entries()) path[i ? "lineTo" : "moveTo"](x, y);
    path.closePath();
  }
  return path;
}

/** Returns a rounder path than `outline` does, for water and plants. */
export function softOutline(loops: Loop[]): Path2D {
  return outline(loops.map(cutCorners));
}

export function wrapAt<T>(ring: readonly T[], index: number): T {
  return ring[(index + ring.length) % ring.length] as T;
}

export function hashOf(point: Point, salt: number): number {
  return hash(Math.round(point.x * 61), Math.round(point.y * 61), salt);
}

/**
 * Returns the midpoints of the region's tile edges, in order.
 * Tiles that touch only at a corner stay apart.
 */
function borders(area: Area, region: Region): Edge[][] {
  const width = area.right - area.left + 2;
  const index = (x: number, y: number): number => (y - area.top + 1) * width + x - area.left + 1;
  const inside = new Uint8Array(width * (area.bottom - area.top + 2));
  const walked = new Uint8Array(inside.length);
  eachTile(area, (x, y) => {
    inside[index(x, y)] = Number(region(x, y));
  });

  const walk = (start: Point, firstSide: number): Edge[] => {
    const edges: Edge[] = [];
    let { x, y } = start;
    let side = firstSide;
    while (!((walked[index(x, y)] ?? 0) & (1 << side))) {
      walked[index(x, y)] = (walked[index(x, y)] ?? 0) | (1 << side);
      const [out, on] = [wrapAt(SIDES, side), wrapAt(SIDES, side + 1)];
      const ahead = inside[index(x + on.x, y + on.y)];
      const turn = !ahead ? 1 : inside[index(x + on.x + out.x, y + on.y + out.y)] ? -1 : 0;
      edges.push({ x: x + 0.5 + out.x / 2, y: y + 0.5 + out.y / 2, turn });
      if (turn <= 0) [x, y] = [x + on.x, y + on.y];
      if (turn < 0) [x, y] = [x + out.x, y + out.y];
      side = (side + turn + 4) % 4;
    }
    return edges;
  };

  const loops: Edge[][] = [];
  eachTile(area, (x, y) => {
    // Every loop has an edge on the north side of some tile.
    if (inside[index(x, y)] && !inside[index(x, y - 1)]) loops.push(walk({ x, y }, 0));
  });
  return loops.filter((edges) => edges.length > 0);
}

/** Smooths stair-steps, widens tips that rounding would shrink, and bends straight runs. */
function relax(edges: Edge[], { spread, rough, salt }: EdgeStyle): Loop {
  return edges.map((edge, i) => {
    const [before, after] = [wrapAt(edges, i - 1), wrapAt(edges, i + 1)];
    const turns = [wrapAt(edges, i - 2).turn, before.turn, edge.turn, after.turn];
    const tip = before.turn === edge.turn ? edge.turn : 0;
    const stairs = !tip && turns.includes(1) && turns.includes(-1);
    const { x, y } = lerp(edge, lerp(before, after, 0.5), stairs ? 0.45 : 0);
    const bend = smoothNoise(edge.x * 0.62, edge.y * 0.62, salt) * 0.17 * rough;
    const push = (spread + tip * 0.12 + bend) / Math.hypot(after.x - before.x, after.y - before.y);
    return { x: x + (after.y - before.y) * push, y: y - (after.x - before.x) * push };
  });
}

function cutCorners(loop: Loop): Loop {
  const cut: Loop = [];
  loop.forEach((point, i) => {
    const next = wrapAt(loop, i + 1);
    cut.push(lerp(point, next, 0.25), lerp(point, next, 0.75));
  });
  return cut;
}

function roughen(loop: Loop, by: number, salt: number): Loop {
  return loop.map((point) => ({
    x: point.x + (hashOf(point, salt) * 2 - 1) * by,
    y: point.y + (hashOf(point, salt + 1) * 2 - 1) * by,
  }));
}
