import { type Context2D, contextOf } from "../../map/drawing/bitmap.ts";
import { Brush, tileCentre } from "../../map/drawing/brush.ts";
import { type Area, expand, type Point } from "../../map/drawing/shapes.ts";
import { Sprites } from "../../map/figures/sprites.ts";
import { NIGHT } from "../../map/palette.ts";
import { REACH } from "../../map/terrain/patch.ts";
import type { Catalogue } from "../catalogue.ts";
import { dugArea } from "../sheet/frame.ts";
import { isSame } from "../sheet/shape.ts";
import { boundsOf, type Sheet } from "../sheet/sheet.ts";
import { drawGuides, drawRuling, drawZones, type Guides } from "./guides.ts";
import { Land } from "./land.ts";
import { Lens } from "./lens.ts";
import { drawThings } from "./things.ts";

/** How long after the last pinch the terrain is repainted sharp. */
const REFOCUS_MS = 120;
/** In CSS pixels: a tile that a thumb can draw on. */
const WORKING_TILE = 26;
/** A third pixel to each costs more than twice the drawing, and is not seen. */
const MOST_DENSITY = 2;

/** The sheet's canvas. It draws a frame only while something is changing. */
export class Board {
  readonly lens = new Lens();
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** A finger is drawing. */
  stroking = false;
  private readonly pen: Context2D = contextOf(this.canvas, { alpha: false });
  private sprites = new Sprites();
  private shown: { sheet: Sheet; guides: Guides; land: Land } | null = null;
  /** The id of the sheet that the lens has been set for. */
  private framed: string | null = null;
  private request = 0;
  /** If not, the next frame draws only round the terrain that has changed. */
  private isAllDue = true;
  private pinchedAt = -Infinity;

  constructor(private readonly catalogue: Catalogue) {
    new ResizeObserver(() => this.resize()).observe(this.canvas);
    // Every bitmap that was drawn before the browser lost its graphics is blank now.
    this.canvas.addEventListener("contextrestored", () => {
      this.sprites = new Sprites();
      if (this.shown) this.shown.land = new Land(catalogue, this.shown.sheet);
      this.redraw();
    });
  }

  show(sheet: Sheet, guides: Guides): void {
    const before = this.shown?.sheet.id === sheet.id ? this.shown.land : null;
    const land = before?.suits(sheet) ? before : new Land(this.catalogue, sheet);
    const isBrushed = this.stroking && !guides.sketch && sheet.things === this.shown?.sheet.things;
    this.shown = { sheet, guides, land };
    this.lens.bounds = land.bounds;
    // A new size can leave the view on nothing.
    if (before && !isSame(before.bounds, land.bounds)) this.fit(true);
    this.redraw(isBrushed);
  }

  drag(from: Point, to: Point, factor: number): void {
    this.lens.drag(from, to, factor);
    if (factor !== 1) this.pinchedAt = performance.now();
    this.redraw();
  }

  /** Pans by so many CSS pixels, and zooms about the middle. */
  nudge(across: number, down: number, factor = 1): void {
    const middle = { x: this.lens.width / 2, y: this.lens.height / 2 };
    this.drag({ x: middle.x + across, y: middle.y + down }, middle, factor);
  }

  /** Shows all that is dug, or with `whole`, the sheet from edge to edge. */
  fit(whole = false): void {
    if (!this.shown) return;
    const { sheet } = this.shown;
    const dug = whole ? null : dugArea(sheet);
    this.lens.fit(dug ? expand(dug, 2) : expand(boundsOf(sheet), 1));
    this.redraw();
  }

  /** Fits the cave, and if it fits already, the whole sheet. */
  toggleFit(): void {
    const before = this.lens.view;
    this.fit();
    if (isSame(before, this.lens.view)) this.fit(true);
  }

  visit(tile: Point): void {
    this.lens.centre(tileCentre(tile), Math.max(this.lens.tile, WORKING_TILE));
    this.redraw();
  }

  private resize(): void {
    const { canvas, lens } = this;
    if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    lens.width = canvas.clientWidth;
    lens.height = canvas.clientHeight;
    lens.density = Math.min(devicePixelRatio, MOST_DENSITY);
    canvas.width = Math.round(lens.width * lens.density);
    canvas.height = Math.round(lens.height * lens.density);
    // Resizing has wiped the canvas, and a frame from now is a frame too late.
    cancelAnimationFrame(this.request);
    this.isAllDue = true;
    this.draw();
  }

  private redraw(onlyTerrain = false): void {
    this.isAllDue ||= !onlyTerrain;
    if (this.request) return;
    this.canvas.dataset.moving = "true";
    this.request = requestAnimationFrame(() => this.draw());
  }

  private frame(sheet: Sheet): void {
    const { right, bottom } = boundsOf(sheet);
    this.framed = sheet.id;
    if (dugArea(sheet)) this.fit();
    else this.lens.centre({ x: right / 2, y: bottom / 2 }, WORKING_TILE);
  }

  /** To whole pixels, or the edge would show. */
  private clipTo(changed: Area | null): void {
    const { pen, lens } = this;
    pen.beginPath();
    if (changed) {
      const { left, top, right, bottom } = expand(changed, REACH + 1);
      const { origin, density, scale } = lens;
      const [x, y] = [origin.x * density + left * scale, origin.y * density + top * scale];
      const [width, height] = [(right - left) * scale, (bottom - top) * scale];
      pen.rect(Math.floor(x), Math.floor(y), Math.ceil(width), Math.ceil(height));
    }
    pen.clip();
  }

  private draw(): void {
    const { pen, lens, canvas, catalogue, stroking } = this;
    this.request = 0;
    if (!this.shown || lens.width <= 1) return;
    const { sheet, guides, land } = this.shown;
    if (this.framed !== sheet.id) this.frame(sheet);
    const { scale, tile, origin, view, density } = lens;
    const zooming = performance.now() - this.pinchedAt < REFOCUS_MS;

    const changed = land.learn(sheet);

    pen.save();
    if (!this.isAllDue) this.clipTo(changed);
    this.isAllDue = false;
    pen.fillStyle = NIGHT;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.setTransform(scale, 0, 0, scale, origin.x * density, origin.y * density);
    const painting = land.draw(pen, view, scale, { zooming, stroking });
    const easel = { brush: new Brush(pen, this.sprites, scale, 1), catalogue, sheet, view, tile };
    drawRuling(easel, land.bounds);
    drawZones(easel, guides);
    drawThings(easel);
    drawGuides(easel, guides);
    pen.restore();

    if (painting || zooming) this.redraw();
    else if (!this.request) {
      Object.assign(canvas.dataset, { moving: false, left: origin.x, top: origin.y, tile });
    }
  }
}
