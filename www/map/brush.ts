import type { Pen } from "../figures/bitmap.ts";
import type { Figure, Sprites } from "../figures/sprites.ts";
import { type Area, clamp, fill, oval, type Point, stroke } from "./shapes.ts";

export const INK = "#0b0a10";
export const DANGER = "#ff5a4a";
export const GOLD = "#ffd06a";
export const PAPER = "#f6eedd";

/** Text is set at this size and scaled, since browsers round tiny font sizes. */
const FONT_SIZE = 32;
const FONT = `800 ${FONT_SIZE}px -apple-system, Roboto, "Segoe UI", Arial, sans-serif`;

export interface Stance {
  /** 1 as drawn, -1 mirrored. */
  facing?: number;
  /** Above 1 is taller and thinner. */
  stretch?: number;
  spin?: number;
}

/** Where a figure is drawn: its middle, and its width in tiles. */
export interface Placement {
  at: Point;
  size: number;
  stance: Stance;
}

/** What is drawn over the terrain is drawn with this. Its unit is one tile. */
export class Brush {
  constructor(
    readonly pen: Pen,
    readonly sprites: Sprites,
    /** Device pixels to a tile. */
    readonly scale: number,
    /** Enlarges numbers for a player who has asked for large text. */
    private readonly textScale: number,
  ) {
    pen.font = FONT;
    pen.textAlign = "center";
    pen.lineJoin = "round";
    pen.lineCap = "round";
  }

  figure(figure: Figure, at: Point, size: number, stance: Stance = {}): void {
    const { facing = 1, stretch = 1, spin = 0 } = stance;
    const { pen } = this;
    pen.save();
    pen.translate(at.x, at.y);
    pen.rotate(spin);
    pen.scale(facing / stretch, stretch);
    this.sprites.draw(pen, figure, 0, 0, size, this.scale);
    pen.restore();
  }

  shadow(at: Point, radius: number): void {
    fill(this.pen, oval(at.x, at.y, radius, radius * 0.36), "#05060b38");
    fill(this.pen, oval(at.x, at.y, radius * 0.76, radius * 0.25), "#05060b50");
  }

  text(text: string, at: Point, size: number, colour: string): void {
    const { pen } = this;
    const shrink = (size * this.textScale) / FONT_SIZE;
    pen.save();
    pen.translate(at.x, at.y);
    pen.scale(shrink, shrink);
    pen.lineWidth = 7;
    pen.strokeStyle = INK;
    pen.strokeText(text, 0, FONT_SIZE * 0.36);
    pen.fillStyle = colour;
    pen.fillText(text, 0, FONT_SIZE * 0.36);
    pen.restore();
  }

  /** Words on a dark plate, ringed in their own colour. It slides sideways to stay `within`. */
  placard(text: string, wanted: Point, size: number, colour: string, within?: Area): void {
    const height = size * this.textScale * 1.45;
    const width =
      (this.pen.measureText(text).width * size * this.textScale) / FONT_SIZE + height * 0.7;
    const half = width / 2 + 0.06;
    const x = within ? clamp(wanted.x, within.left + half, within.right - half) : wanted.x;
    const at = { x, y: wanted.y };
    const plate = new Path2D();
    plate.roundRect(at.x - width / 2, at.y - height / 2, width, height, height / 2);
    fill(this.pen, plate, "#16141fe6");
    stroke(this.pen, plate, colour, 0.025);
    this.text(text, at, size, colour);
  }

  /** A figure on a dark disc, ringed in its own colour. */
  medal(figure: Figure, at: Point, radius: number, ring: string = figure.tint): void {
    const disc = oval(at.x, at.y, radius, radius);
    stroke(this.pen, disc, INK, radius * 0.36);
    fill(this.pen, disc, "#16141f");
    stroke(this.pen, disc, ring, radius * 0.14);
    this.figure(figure, at, radius * 1.4);
  }

  faint(opacity: number, draw: () => void): void {
    const before = this.pen.globalAlpha;
    this.pen.globalAlpha = before * Math.max(0, Math.min(1, opacity));
    draw();
    this.pen.globalAlpha = before;
  }
}

export function middleOf({ x, y }: Point): Point {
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
