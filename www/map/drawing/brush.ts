import type { Figure } from "../../core/api.ts";
import type { Sprites } from "../figures/sprites.ts";
import type { Context2D } from "./bitmap.ts";
import { type Area, clamp, fill, oval, type Point, stroke } from "./shapes.ts";

export const INK = "#0b0a10";
export const DANGER = "#ff5a4a";
export const GOLD = "#ffd06a";
export const PAPER = "#f6eedd";

/** Text is set at this size and scaled, since browsers round tiny font sizes. */
const FONT_SIZE = 32;
const FONT = `800 ${FONT_SIZE}px -apple-system, Roboto, "Segoe UI", Arial, sans-serif`;

export interface FigureTransform {
  /** This is 1 for a figure as it was drawn, and -1 to mirror it. */
  facing?: number;
  /** A value above 1 makes the figure taller and thinner. */
  stretch?: number;
  spin?: number;
}

/** Where a figure is drawn: its middle, and its width in tiles. */
export interface Placement {
  at: Point;
  size: number;
  transform: FigureTransform;
}

/** Draws figures, text and badges on a context whose unit is one tile. */
export class Brush {
  constructor(
    readonly ctx: Context2D,
    readonly sprites: Sprites,
    /** The size of a tile in device pixels. */
    readonly scale: number,
    /** Enlarges numbers for a player who has asked for large text. */
    readonly textScale: number,
  ) {
    ctx.font = FONT;
    ctx.textAlign = "center";
    ctx.lineJoin = "round";
    ctx.lineCap = "round";
  }

  figure(figure: Figure, at: Point, size: number, transform: FigureTransform = {}): void {
    const { facing = 1, stretch = 1, spin = 0 } = transform;
    const { ctx } = this;
    ctx.save();
    ctx.translate(at.x, at.y);
    ctx.rotate(spin);
    ctx.scale(facing / stretch, stretch);
    this.sprites.draw(ctx, figure, 0, 0, size, this.scale);
    ctx.restore();
  }

  shadow(at: Point, radius: number): void {
    fill(this.ctx, oval(at.x, at.y, radius, radius * 0.36), "#05060b38");
    fill(this.ctx, oval(at.x, at.y, radius * 0.76, radius * 0.25), "#05060b50");
  }

  text(text: string, at: Point, size: number, colour: string): void {
    const { ctx } = this;
    const shrink = (size * this.textScale) / FONT_SIZE;
    ctx.save();
    ctx.translate(at.x, at.y);
    ctx.scale(shrink, shrink);
    ctx.lineWidth = 7;
    ctx.strokeStyle = INK;
    ctx.strokeText(text, 0, FONT_SIZE * 0.36);
    ctx.fillStyle = colour;
    ctx.fillText(text, 0, FONT_SIZE * 0.36);
    ctx.restore();
  }

  /** The width and height of the box that `label` draws. */
  labelSize(text: string, size: number): { width: number; height: number } {
    const height = size * this.textScale * 1.45;
    const letters = (this.ctx.measureText(text).width * size * this.textScale) / FONT_SIZE;
    return { width: letters + height * 0.7, height };
  }

  /** Draws text in a dark outlined box. The box slides sideways to stay inside `within`. */
  label(text: string, wanted: Point, size: number, colour: string, within?: Area): void {
    const { width, height } = this.labelSize(text, size);
    const half = width / 2 + 0.06;
    const x = within ? clamp(wanted.x, within.left + half, within.right - half) : wanted.x;
    const at = { x, y: wanted.y };
    const plate = new Path2D();
    plate.roundRect(at.x - width / 2, at.y - height / 2, width, height, height / 2);
    fill(this.ctx, plate, "#16141fe6");
    stroke(this.ctx, plate, colour, 0.025);
    this.text(text, at, size, colour);
  }

  /** Draws a figure on a dark outlined disc. */
  badge(figure: Figure, at: Point, radius: number, ring: string = figure.tint): void {
    const disc = oval(at.x, at.y, radius, radius);
    stroke(this.ctx, disc, INK, radius * 0.36);
    fill(this.ctx, disc, "#16141f");
    stroke(this.ctx, disc, ring, radius * 0.14);
    this.figure(figure, at, radius * 1.4);
  }

  withOpacity(opacity: number, draw: () => void): void {
    const before = this.ctx.globalAlpha;
    this.ctx.globalAlpha = before * Math.max(0, Math.min(1, opacity));
    draw();
    this.ctx.globalAlpha = before;
  }
}

export function tileCentre({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function shifted({ x, y }: Point, across: number, down: number): Point {
  return { x: x + across, y: y + down };
}

export function tileShape({ x, y }: Point, inset = 0.05): Path2D {
  const path = new Path2D();
  path.roundRect(x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset, 0.14);
  return path;
}
