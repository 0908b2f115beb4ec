import { type Context2D, contextOf } from "../../map/drawing/bitmap.ts";
import { Brush, tileCentre } from "../../map/drawing/brush.ts";
import { type Area, expand, type Point } from "../../map/drawing/shapes.ts";
import { Sprites } from "../../map/figures/sprites.ts";
import { NIGHT } from "../../map/palette.ts";
import { REACH } from "../../map/terrain/patch.ts";
import type { Catalogue } from "../core/catalogue.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import { dugArea } from "../sheet/resize.ts";
import { boundsOf, type Sheet } from "../sheet/sheet.ts";
import { SheetCamera } from "./camera.ts";
import { drawGrid, drawOverlays, drawZones, type Overlays } from "./overlays.ts";
import { drawPuzzleGround } from "./puzzle-ground.ts";
import { TerrainLayer } from "./terrain-layer.ts";
import { drawThings } from "./things.ts";

/** The terrain is repainted sharply this long after the last pinch. */
const ZOOM_SETTLE_MS = 120;
/** The size of a tile that a thumb can draw on, in CSS pixels. */
const WORKING_TILE = 26;
/** A ratio of 3 more than doubles the cost of drawing, and looks no better. */
const MAX_PIXEL_RATIO = 2;

/** The canvas that shows the open sheet. It draws a frame only while something is changing. */
export class SheetCanvas {
  readonly camera = new SheetCamera();
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** Whether a finger is drawing. */
  isStroking = false;
  private readonly ctx: Context2D = contextOf(this.canvas, { alpha: false });
  private sprites = new Sprites();
  private shown: { sheet: Sheet; overlays: Overlays; terrainLayer: TerrainLayer } | null = null;
  /** The id of the sheet that the camera was last positioned for. */
  private framedId: string | null = null;
  private frameRequest = 0;
  /** When this is false, the next frame draws only around the terrain that has changed. */
  private needsFullRedraw = true;
  private pinchedAt = -Infinity;

  constructor(private readonly catalogue: Catalogue) {
    new ResizeObserver(() => this.resize()).observe(this.canvas);
    // Every bitmap that was drawn before the browser lost its graphics is blank now.
    this.canvas.addEventListener("contextrestored", () => {
      this.sprites = new Sprites();
      if (this.shown) this.shown.terrainLayer = new TerrainLayer(catalogue, this.shown.sheet);
      this.redraw();
    });
  }

  show(sheet: Sheet, overlays: Overlays): void {
    const before = this.shown?.sheet.id === sheet.id ? this.shown.terrainLayer : null;
    const terrainLayer = before?.canShow(sheet) ? before : new TerrainLayer(this.catalogue, sheet);
    const isOnlyTerrain =
      this.isStroking && !overlays.preview && sheet.things === this.shown?.sheet.things;
    this.shown = { sheet, overlays, terrainLayer };
    this.camera.bounds = terrainLayer.bounds;
    // After a resize, the camera may be looking at nothing.
    if (before && !deepEqual(before.bounds, terrainLayer.bounds)) this.fit(true);
    this.redraw(isOnlyTerrain);
  }

  drag(from: Point, to: Point, factor: number): void {
    this.camera.drag(from, to, factor);
    if (factor !== 1) this.pinchedAt = performance.now();
    this.redraw();
  }

  /** Pans by so many CSS pixels, and zooms about the middle. */
  moveCamera(across: number, down: number, factor = 1): void {
    const middle = { x: this.camera.width / 2, y: this.camera.height / 2 };
    this.drag({ x: middle.x + across, y: middle.y + down }, middle, factor);
  }

  /** Shows all that is dug, or with `whole`, the sheet from edge to edge. */
  fit(whole = false): void {
    if (!this.shown) return;
    const { sheet } = this.shown;
    const dug = whole ? null : dugArea(sheet);
    this.camera.fit(dug ? expand(dug, 2) : expand(boundsOf(sheet), 1));
    this.redraw();
  }

  /** Fits the view to the dug area or, if it already fits that, to the whole sheet. */
  toggleFit(): void {
    const before = this.camera.view;
    this.fit();
    if (deepEqual(before, this.camera.view)) this.fit(true);
  }

  centreOn(tile: Point): void {
    this.camera.centre(tileCentre(tile), Math.max(this.camera.tile, WORKING_TILE));
    this.redraw();
  }

  private resize(): void {
    const { canvas, camera } = this;
    if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    camera.width = canvas.clientWidth;
    camera.height = canvas.clientHeight;
    camera.pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    canvas.width = Math.round(camera.width * camera.pixelRatio);
    canvas.height = Math.round(camera.height * camera.pixelRatio);
    // Resizing has cleared the canvas, so it is drawn now to avoid a blank frame.
    cancelAnimationFrame(this.frameRequest);
    this.needsFullRedraw = true;
    this.draw();
  }

  private redraw(onlyTerrain = false): void {
    this.needsFullRedraw ||= !onlyTerrain;
    if (this.frameRequest) return;
    this.canvas.dataset.moving = "true";
    this.frameRequest = requestAnimationFrame(() => this.draw());
  }

  private frameSheet(sheet: Sheet): void {
    const { right, bottom } = boundsOf(sheet);
    this.framedId = sheet.id;
    if (dugArea(sheet)) this.fit();
    else this.camera.centre({ x: right / 2, y: bottom / 2 }, WORKING_TILE);
  }

  /**
   * Limits drawing to the changed area. The clip is rounded to whole pixels, or its edge would
   * show.
   */
  private clipTo(changed: Area | null): void {
    const { ctx, camera } = this;
    ctx.beginPath();
    if (changed) {
      const { left, top, right, bottom } = expand(changed, REACH + 1);
      const { origin, pixelRatio, scale } = camera;
      const [x, y] = [origin.x * pixelRatio + left * scale, origin.y * pixelRatio + top * scale];
      const [width, height] = [(right - left) * scale, (bottom - top) * scale];
      ctx.rect(Math.floor(x), Math.floor(y), Math.ceil(width), Math.ceil(height));
    }
    ctx.clip();
  }

  private draw(): void {
    const { ctx, camera, canvas, catalogue, isStroking } = this;
    this.frameRequest = 0;
    if (!this.shown || camera.width <= 1) return;
    const { sheet, overlays, terrainLayer } = this.shown;
    if (this.framedId !== sheet.id) this.frameSheet(sheet);
    const { scale, tile, origin, view, pixelRatio } = camera;
    const zooming = performance.now() - this.pinchedAt < ZOOM_SETTLE_MS;

    const changed = terrainLayer.update(sheet);

    ctx.save();
    if (!this.needsFullRedraw) this.clipTo(changed);
    this.needsFullRedraw = false;
    ctx.fillStyle = NIGHT;
    ctx.fillRect(0, 0, canvas.width, canvas.height);
    ctx.setTransform(scale, 0, 0, scale, origin.x * pixelRatio, origin.y * pixelRatio);
    const isUnfinished = terrainLayer.draw(ctx, view, scale, { zooming, stroking: isStroking });
    const context = { brush: new Brush(ctx, this.sprites, scale, 1), catalogue, sheet, view, tile };
    drawGrid(context, terrainLayer.bounds);
    drawPuzzleGround(context);
    drawZones(context, overlays);
    drawThings(context);
    drawOverlays(context, overlays);
    ctx.restore();

    if (isUnfinished || zooming) this.redraw();
    else if (!this.frameRequest) {
      Object.assign(canvas.dataset, { moving: false, left: origin.x, top: origin.y, tile });
    }
  }
}
