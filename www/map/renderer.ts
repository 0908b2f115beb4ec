import type { GameEvent, Pos, Snapshot } from "../core/api.ts";
import { isSamePlace } from "../core/snapshot.ts";
import { Animator } from "./animation/animator.ts";
import { animateEvents } from "./animation/event-animations.ts";
import type { Background } from "./background.ts";
import { Camera } from "./camera.ts";
import { type Context2D, contextOf } from "./drawing/bitmap.ts";
import { Brush, tileCentre } from "./drawing/brush.ts";
import { type Area, clamp, expand, type Point } from "./drawing/shapes.ts";
import { Sprites } from "./figures/sprites.ts";
import type { Guides } from "./guides.ts";
import { tileDrawnAt } from "./hit-test.ts";
import { floorPlanOf } from "./house/floor-plan.ts";
import { HouseBackground } from "./house/house-background.ts";
import { NIGHT, paletteOf } from "./palette.ts";
import { drawScene } from "./scene.ts";
import { CaveBackground } from "./terrain/cave-background.ts";

/** How long after the last pinch the terrain is repainted sharp. */
const SHARPEN_MS = 120;
const MIN_FIGURE_PIXELS = 17;

/** The drawing state of the current place. It is replaced on arriving somewhere else. */
interface PlaceLayers {
  background: Background;
  animator: Animator;
  framesWaited: number;
}

/**
 * Owns the map's canvas, and draws a snapshot on it: the background, then the scene, then effects.
 * It requests frames only while something is changing.
 */
export class MapRenderer {
  readonly camera = new Camera();
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  private readonly ctx: Context2D = contextOf(this.canvas, { alpha: false });
  /** Called when the browser drops its graphics. The canvas is blank until `onRestored`. */
  onLost: () => void = () => {};
  onRestored: () => void = () => {};
  private sprites = new Sprites();
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private layers: PlaceLayers | null = null;
  private view: Snapshot | null = null;
  private guides: Guides = { route: [], targets: [], confirming: null, examined: null };
  /** What the corner's buttons cover, in CSS pixels. */
  private buttons: Area | null = null;
  private textScale = 1;
  private request = 0;
  private drawnAt = 0;
  private pinchedAt = -Infinity;

  constructor() {
    this.canvas.addEventListener("contextlost", () => this.onLost());
    // Every cached bitmap is blank after a loss, so the sprites and the background are made again.
    this.canvas.addEventListener("contextrestored", () => {
      this.sprites = new Sprites();
      if (this.view) this.show(this.view, null);
      this.onRestored();
    });
  }

  /**
   * Shows a snapshot and animates the `events` that led to it.
   * With null, the place is drawn afresh.
   */
  show(next: Snapshot, events: GameEvent[] | null): void {
    const now = performance.now();
    const before = this.view ?? next;
    const arrived = !events || !isSamePlace(before, next);
    if (arrived || !this.layers) {
      const background = next.place.indoors
        ? new HouseBackground()
        : new CaveBackground(paletteOf(next.place));
      this.layers = { background, animator: new Animator(), framesWaited: 0 };
    }
    const { background, animator } = this.layers;
    background.update(next, now);
    if (arrived || !sameTiles(before.map.terrain, next.map.terrain)) this.camera.update(next.map);
    const room = next.house && next.place.indoors && floorPlanOf(next.house).bounds;
    this.camera.fitsRoom = next.place.at_home;
    // In a siege or a waystation a margin keeps the last row of floor from under the corner's buttons.
    this.camera.room = room ? expand(room, this.camera.fitsRoom ? 0 : 0.3) : null;
    if (!room && next.place.waystation) {
      this.camera.room = {
        left: 0.5,
        top: 0.5,
        right: next.map.width - 0.5,
        bottom: next.map.height + 0.7,
      };
    }
    animator.reduced = this.reducedMotion.matches;
    animator.finishBodies();
    const since = (events ?? []).findLastIndex(
      ({ type }) => type === "arrived" || type === "climbed",
    );
    animateEvents(animator, events?.slice(Math.max(0, since)) ?? [], before, next, now);
    this.view = next;
    this.camera.follow();
    if (arrived) this.camera.finish();
    this.redraw();
  }

  setGuides(guides: Guides): void {
    if (JSON.stringify(guides) === JSON.stringify(this.guides)) return;
    if (guides.targets.length + this.guides.targets.length > 0) this.camera.follow(guides.targets);
    this.guides = guides;
    this.redraw();
  }

  /** Returns the tile of whatever is drawn at a point of the canvas, given in CSS pixels. */
  tileDrawnAt(point: Point): Pos {
    const { ctx, camera, view, layers } = this;
    if (!view || !layers) return camera.tileAt(point);
    return tileDrawnAt(ctx, camera.toMap(point), view, layers.animator);
  }

  /** Ends every animation. */
  finish(): void {
    this.layers?.animator.finish();
    this.layers?.background.finish();
    this.camera.finish();
  }

  drag(from: Point, to: Point, factor: number): void {
    this.camera.drag(from, to, factor);
    this.pinchedAt = performance.now();
    this.redraw();
  }

  zoom(factor: number): void {
    const { left, top, right, bottom } = this.camera.viewport;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.drag(middle, middle, factor);
  }

  toggleKnownMap(): void {
    if (this.camera.isAway) this.camera.follow();
    else this.camera.showKnownMap();
    this.redraw();
  }

  /**
   * Sizes the canvas to its box,
   * and centres the map on the part that the `viewport` element covers.
   */
  fit(viewport: Element): void {
    const { canvas, camera } = this;
    const box = canvas.getBoundingClientRect();
    camera.viewport = this.areaOf(viewport);
    camera.pixelRatio = devicePixelRatio;
    const pixels = (length: number): number => Math.max(1, Math.round(length * camera.pixelRatio));
    if (canvas.width !== pixels(box.width)) canvas.width = pixels(box.width);
    if (canvas.height !== pixels(box.height)) canvas.height = pixels(box.height);
    this.textScale = clamp(Number.parseFloat(getComputedStyle(canvas).fontSize) / 16, 1, 1.4);
    // Resizing blanks a canvas, so waiting for the next frame would flicker.
    this.stop();
    this.drawFrame();
  }

  /** Records where the corner's buttons are, so that a creature under them gets a pointer. */
  setCornerButtons(buttons: Element): void {
    const area = this.areaOf(buttons);
    this.buttons = area.right > area.left ? area : null;
    this.redraw();
  }

  redraw(): void {
    if (this.request || document.hidden) return;
    this.drawnAt = performance.now();
    if (this.canvas.dataset.moving !== "true") this.canvas.dataset.moving = "true";
    this.request = requestAnimationFrame(() => this.drawFrame());
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
  }

  /** Returns an element's box in CSS pixels from the canvas's corner. */
  private areaOf(element: Element): Area {
    const [box, over] = [this.canvas.getBoundingClientRect(), element.getBoundingClientRect()];
    const [left, top] = [over.left - box.left, over.top - box.top];
    return { left, top, right: left + over.width, bottom: top + over.height };
  }

  private drawFrame(): void {
    this.request = 0;
    // In text mode the canvas is off the page.
    if (!this.layers || !this.view || !this.canvas.isConnected) return;
    const surveying = `${this.camera.isOverview}`;
    if (this.canvas.dataset.surveying !== surveying) this.canvas.dataset.surveying = surveying;
    if (this.draw(this.layers, this.view, performance.now())) {
      this.redraw();
      return;
    }
    const { origin, tile } = this.camera;
    this.canvas.dataset.taught = JSON.stringify(this.guides.lessonTile ?? null);
    Object.assign(this.canvas.dataset, { moving: false, tile, left: origin.x, top: origin.y });
  }

  /** Returns whether anything is still moving. */
  private draw(layers: PlaceLayers, view: Snapshot, now: number): boolean {
    const { ctx, canvas, camera } = this;
    const { background, animator } = layers;
    if (animator.reduced) {
      camera.finish();
      background.finish();
    }
    const focus = view.creatures.find(({ guardian }) => guardian) ?? this.guides.lessonTile;
    const { x, y } = view.player;
    camera.leanTowards(focus ? { x: focus.x - x, y: focus.y - y } : null, animator.reduced);
    camera.glide(now - this.drawnAt);
    const busy = animator.isBusy(now);
    const lamp = animator.pose(0, tileCentre(view.player), now).base;
    camera.centreOn(this.guides.plot ? tileCentre(this.guides.plot) : lamp);

    const { scale, pixelRatio, origin, tile } = camera;
    const [right, bottom] = [canvas.width / pixelRatio, canvas.height / pixelRatio];
    const canvasArea = camera.toMapArea({ left: 0, top: 0, right, bottom });
    const zooming = camera.gliding || now < this.pinchedAt + SHARPEN_MS;
    const backgroundFrame = {
      ctx,
      scale,
      canvasArea,
      lamp,
      now,
      zooming,
      reducedMotion: animator.reduced,
    };
    const isReady = background.prepare?.(backgroundFrame) ?? true;
    // The canvas stays dark until the terrain is ready. One of those frames caches the sprites.
    if (!isReady && ++layers.framesWaited > 2) return true;
    this.darken();
    const left = Math.round(origin.x * pixelRatio + animator.shakeOffset(now) * scale);
    ctx.setTransform(scale, 0, 0, scale, left, Math.round(origin.y * pixelRatio));

    const painting = isReady && background.draw(backgroundFrame, view);

    const brush = new Brush(ctx, this.sprites, scale, this.textScale);
    const viewport = camera.toMapArea(camera.viewport);
    const buttons = this.buttons && camera.toMapArea(this.buttons);
    const frame = { brush, now, canvasArea, viewport, buttons, minSize: MIN_FIGURE_PIXELS / tile };
    if (isReady || layers.framesWaited === 2) drawScene(frame, view, this.guides, animator);
    if (!isReady) this.darken();
    return busy || zooming || painting || !isReady;
  }

  private darken(): void {
    const { ctx, canvas } = this;
    ctx.resetTransform();
    ctx.fillStyle = NIGHT;
    ctx.fillRect(0, 0, canvas.width, canvas.height);
  }
}

function sameTiles(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((tile, index) => tile === b[index]);
}
