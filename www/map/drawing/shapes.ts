// Points, rectangles, and helpers that build and paint canvas paths.

import type { Context2D } from "./bitmap.ts";
import { withAlpha } from "./colour.ts";
import type { Random } from "./noise.ts";

export interface Point {
  x: number;
  y: number;
}

/** A rectangle. `right` and `bottom` are exclusive. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const TAU = Math.PI * 2;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function expand(area: Area, by: number): Area {
  const { left, top, right, bottom } = area;
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** The smallest area that holds both. */
export function union(a: Area, b: Area): Area {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}

export function contains(area: Area, { x, y }: Point): boolean {
  return x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

export function eachTile(area: Area, visit: (x: number, y: number) => void): void {
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++) visit(x, y);
  }
}

/** Adds a closed polygon to `path`. `corners` is a flat list: x, y, x, y and so on. */
export function polygon(corners: number[], path: Path2D = new Path2D()): Path2D {
  for (let i = 0; i < corners.length; i += 2) {
    path[i ? "lineTo" : "moveTo"](corners[i] ?? 0, corners[i + 1] ?? 0);
  }
  path.closePath();
  return path;
}

export function oval(
  x: number,
  y: number,
  across: number,
  down: number,
  path: Path2D = new Path2D(),
): Path2D {
  path.moveTo(x + across, y);
  path.ellipse(x, y, across, down, 0, 0, TAU);
  return path;
}

/** Adds an uneven, slightly flattened stone. */
export function stone(path: Path2D, x: number, y: number, radius: number, random: Random): void {
  const corners: number[] = [];
  const first = random(0, TAU);
  for (let i = 0; i < 6; i++) {
    const angle = first + ((i + random(-0.3, 0.3)) * TAU) / 6;
    const reach = radius * random(0.8, 1.15);
    corners.push(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.8);
  }
  polygon(corners, path);
}

export function fill(
  ctx: Context2D,
  path: Path2D,
  colour: string | CanvasGradient,
  drop = 0,
): void {
  ctx.fillStyle = colour;
  if (drop) ctx.translate(0, drop);
  ctx.fill(path);
  if (drop) ctx.translate(0, -drop);
}

export function stroke(
  ctx: Context2D,
  path: Path2D,
  colour: string,
  width: number,
  drop = 0,
): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  if (drop) ctx.translate(0, drop);
  ctx.stroke(path);
  if (drop) ctx.translate(0, -drop);
}

/** Paints a disc that fades to nothing at its edge. */
export function softDisc(
  ctx: Context2D,
  x: number,
  y: number,
  radius: number,
  colour: string,
  opacity: number,
): void {
  const falloff = ctx.createRadialGradient(x, y, 0, x, y, radius);
  falloff.addColorStop(0, withAlpha(colour, opacity));
  falloff.addColorStop(0.35, withAlpha(colour, opacity * 0.6));
  falloff.addColorStop(0.7, withAlpha(colour, opacity * 0.16));
  falloff.addColorStop(1, withAlpha(colour, 0));
  ctx.fillStyle = falloff;
  ctx.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** Paints a `softDisc` that adds light to what is under it. */
export function glow(...[ctx, ...disc]: Parameters<typeof softDisc>): void {
  ctx.globalCompositeOperation = "lighter";
  softDisc(ctx, ...disc);
  ctx.globalCompositeOperation = "source-over";
}
