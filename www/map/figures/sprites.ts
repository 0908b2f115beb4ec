import type { Figure } from "../../core/api.ts";
import { blankBitmap, type Context2D } from "../drawing/bitmap.ts";
import { mix } from "../drawing/colour.ts";
import { hasOutline, outlineOf } from "./outline-table.ts";

const INK = "#0b0a10";
const GRID = 512;
/** The space round the icon for its outline, in grid units. */
const MARGIN = 40;
const SPAN = GRID + 2 * MARGIN;
const OUTLINE_WIDTH = 58;
const MAX_BITMAPS = 400;

/** Draws figures as outlined, shaded silhouettes, and caches a bitmap for each size. */
export class Sprites {
  private readonly bitmaps = new Map<string, HTMLCanvasElement>();

  /**
   * Draws a figure `size` wide, centred on a point.
   * `density` is the device pixels per context unit.
   */
  draw(ctx: Context2D, figure: Figure, x: number, y: number, size: number, density = 1): void {
    const span = (size * SPAN) / GRID;
    ctx.drawImage(this.bitmap(figure, span * density), x - span / 2, y - span / 2, span, span);
  }

  private bitmap(figure: Figure, wanted: number): HTMLCanvasElement {
    // Sizes go up in steps, so that a pinch does not paint every figure on every frame.
    const pixels = Math.ceil(1.2 ** Math.ceil(Math.log(Math.max(wanted, 8)) / Math.log(1.2)));
    const key = `${hasOutline(figure.icon) ? figure.icon : ""}${figure.tint}${pixels}`;
    return this.cached(key, () => paint(figure, pixels));
  }

  /**
   * Cache bitmaps here and never in a module, so that the map can drop them all when its canvas is
   * lost.
   */
  cached(key: string, make: () => HTMLCanvasElement): HTMLCanvasElement {
    let bitmap = this.bitmaps.get(key);
    if (!bitmap) {
      if (this.bitmaps.size >= MAX_BITMAPS) this.bitmaps.clear();
      bitmap = make();
      this.bitmaps.set(key, bitmap);
    }
    return bitmap;
  }
}

/**
 * Whether a point is on a figure or its outline. `x` and `y` are from its centre, in figure widths.
 */
export function isOnFigure(ctx: Context2D, icon: string, x: number, y: number): boolean {
  if (Math.max(Math.abs(x), Math.abs(y)) > SPAN / GRID / 2) return false;
  const outline = new Path2D(outlineOf(icon));
  const [across, down] = [(x + 0.5) * GRID, (y + 0.5) * GRID];
  ctx.save();
  ctx.resetTransform();
  ctx.lineJoin = "round";
  ctx.lineWidth = OUTLINE_WIDTH;
  const isOn =
    ctx.isPointInPath(outline, across, down) || ctx.isPointInStroke(outline, across, down);
  ctx.restore();
  return isOn;
}

function paint({ icon, tint }: Figure, pixels: number): HTMLCanvasElement {
  const ctx = blankBitmap(pixels);
  const outline = new Path2D(outlineOf(icon));
  ctx.scale(pixels / SPAN, pixels / SPAN);
  ctx.translate(MARGIN, MARGIN);
  ctx.lineJoin = "round";
  ctx.lineWidth = OUTLINE_WIDTH;
  ctx.strokeStyle = INK;
  ctx.stroke(outline);
  // A thin stroke in the figure's colour keeps legs and whiskers from being lost in the dark
  // outline.
  ctx.lineWidth = 9;
  ctx.strokeStyle = mix(tint, INK, 0.15);
  ctx.stroke(outline);

  // A pale fill goes under a shaded one that is set a little lower, which leaves a highlight on top
  // edges.
  ctx.fillStyle = mix(tint, "#ffffff", 0.7);
  ctx.fill(outline);
  ctx.clip(outline);
  const shade = ctx.createLinearGradient(GRID * 0.35, 0, GRID * 0.65, GRID);
  shade.addColorStop(0, mix(tint, "#ffffff", 0.25));
  shade.addColorStop(0.5, tint);
  shade.addColorStop(1, mix(tint, "#2a1630", 0.42));
  ctx.fillStyle = shade;
  ctx.translate(3, 9);
  ctx.fill(outline);
  return ctx.canvas;
}
