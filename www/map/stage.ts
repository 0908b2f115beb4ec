import type { GameEvent, Pos, Snapshot } from "../core.ts";
import { type Pen, penOf } from "../figures/bitmap.ts";
import { Sprites } from "../figures/sprites.ts";
import { isAtHome } from "../game/house.ts";
import { isSamePlace } from "../game/place.ts";
import { Brush, middleOf } from "./brush.ts";
import { Camera } from "./camera.ts";
import { Cave } from "./cave.ts";
import { choreograph } from "./choreography.ts";
import { tileDrawnAt } from "./hit-test.ts";
import { Interior } from "./house/interior.ts";
import { planOf } from "./house/plan.ts";
import { Motion } from "./motion.ts";
import { NIGHT, paletteOf } from "./palette.ts";
import { drawScene, type Guides } from "./scene.ts";
import type { Scenery } from "./scenery.ts";
import { type Area, clamp, grown, type Point } from "./shapes.ts";

/** How long after the last pinch the terrain is repainted sharp. */
const REFOCUS_MS = 120;
const LEAST_FIGURE_PIXELS = 17;

interface Section {
  scenery: Scenery;
  motion: Motion;
  framesWaited: number;
}

/** The map's canvas. It draws a frame only while something is changing. */
export class Stage {
  readonly camera = new Camera();
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  private readonly pen: Pen = penOf(this.canvas, { alpha: false });
  /** The browser has dropped its graphics, and the canvas is blank until it restores them. */
  isLost = false;
  onRestored: () => void = () => {};
  private sprites = new Sprites();
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private section: Section | null = null;
  private shown: Snapshot | null = null;
  private guides: Guides = { route: [], targets: [], doubted: null, examined: null };
  /** What the corner's buttons cover, in CSS pixels. */
  private buttons: Area | null = null;
  private textScale = 1;
  private request = 0;
  private drawnAt = 0;
  private pinchedAt = -Infinity;

  constructor() {
    this.canvas.addEventListener("contextlost", () => {
      this.isLost = true;
    });
    // Every bitmap that was drawn before the loss is blank now, the figures' and the terrain's alike.
    this.canvas.addEventListener("contextrestored", () => {
      this.isLost = false;
      this.sprites = new Sprites();
      if (this.shown) this.show(this.shown, null);
      this.onRestored();
    });
  }

  /** Shows a turn's outcome, or with no `events`, a run that has just been opened. */
  show(next: Snapshot, events: GameEvent[] | null): void {
    const now = performance.now();
    const before = this.shown ?? next;
    const arrived = !events || !isSamePlace(before, next);
    if (arrived || !this.section) {
      const scenery = next.place.indoors ? new Interior() : new Cave(paletteOf(next.place));
      this.section = { scenery, motion: new Motion(), framesWaited: 0 };
    }
    const { scenery, motion } = this.section;
    scenery.learn(next, now);
    if (arrived || !sameTiles(before.map.terrain, next.map.terrain)) this.camera.learn(next.map);
    const room = next.house && next.place.indoors && planOf(next.house).bounds;
    this.camera.fitsRoom = isAtHome(next);
    // In a siege or a waystation a margin keeps the last row of floor from under the corner's buttons.
    this.camera.room = room ? grown(room, this.camera.fitsRoom ? 0 : 0.3) : null;
    if (!room && next.place.waystation) {
      this.camera.room = {
        left: 0.5,
        top: 0.5,
        right: next.map.width - 0.5,
        bottom: next.map.height + 0.7,
      };
    }
    motion.reduced = this.reducedMotion.matches;
    motion.settle();
    const since = (events ?? []).findLastIndex(
      ({ type }) => type === "arrived" || type === "climbed",
    );
    choreograph(motion, events?.slice(Math.max(0, since)) ?? [], before, next, now);
    this.shown = next;
    this.camera.follow();
    if (arrived) this.camera.finish();
    this.redraw();
  }

  guide(guides: Guides): void {
    if (JSON.stringify(guides) === JSON.stringify(this.guides)) return;
    if (guides.targets.length + this.guides.targets.length > 0) this.camera.follow(guides.targets);
    this.guides = guides;
    this.redraw();
  }

  /** The tile of whatever is drawn at a point of the canvas, in CSS pixels. */
  tileDrawnAt(point: Point): Pos {
    const { pen, camera, shown, section } = this;
    if (!shown || !section) return camera.tileAt(point);
    return tileDrawnAt(pen, camera.toMap(point), shown, section.motion);
  }

  /** Ends every animation. */
  finish(): void {
    this.section?.motion.finish();
    this.section?.scenery.finish();
    this.camera.finish();
  }

  drag(from: Point, to: Point, factor: number): void {
    this.camera.drag(from, to, factor);
    this.pinchedAt = performance.now();
    this.redraw();
  }

  zoom(factor: number): void {
    const { left, top, right, bottom } = this.camera.clearing;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.drag(middle, middle, factor);
  }

  toggleKnownMap(): void {
    if (this.camera.isAway) this.camera.follow();
    else this.camera.showKnownMap();
    this.redraw();
  }

  /** Matches the canvas to its box, and centres the map on the part of it that `clearing` covers. */
  fit(clearing: Element): void {
    const { canvas, camera } = this;
    const box = canvas.getBoundingClientRect();
    camera.clearing = this.areaOf(clearing);
    camera.density = devicePixelRatio;
    const pixels = (length: number): number => Math.max(1, Math.round(length * camera.density));
    if (canvas.width !== pixels(box.width)) canvas.width = pixels(box.width);
    if (canvas.height !== pixels(box.height)) canvas.height = pixels(box.height);
    this.textScale = clamp(Number.parseFloat(getComputedStyle(canvas).fontSize) / 16, 1, 1.4);
    // Resizing blanks a canvas, so waiting for the next frame would flicker.
    this.stop();
    this.drawFrame();
  }

  /** Notes where the corner's buttons lie, so that what is under them can be pointed out. */
  avoid(buttons: Element): void {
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

  /** In CSS pixels from the canvas's corner. */
  private areaOf(element: Element): Area {
    const [box, over] = [this.canvas.getBoundingClientRect(), element.getBoundingClientRect()];
    const [left, top] = [over.left - box.left, over.top - box.top];
    return { left, top, right: left + over.width, bottom: top + over.height };
  }

  private drawFrame(): void {
    this.request = 0;
    // In text mode the canvas is off the page.
    if (!this.section || !this.shown || !this.canvas.isConnected) return;
    const surveying = `${this.camera.isSurveying}`;
    if (this.canvas.dataset.surveying !== surveying) this.canvas.dataset.surveying = surveying;
    if (this.draw(this.section, this.shown, performance.now())) {
      this.redraw();
      return;
    }
    const { origin, tile } = this.camera;
    this.canvas.dataset.taught = JSON.stringify(this.guides.taught ?? null);
    Object.assign(this.canvas.dataset, { moving: false, tile, left: origin.x, top: origin.y });
  }

  /** Returns whether anything is still moving. */
  private draw(section: Section, shown: Snapshot, now: number): boolean {
    const { pen, canvas, camera } = this;
    const { scenery, motion } = section;
    if (motion.reduced) {
      camera.finish();
      scenery.finish();
    }
    const focus = shown.creatures.find(({ guardian }) => guardian) ?? this.guides.taught;
    const { x, y } = shown.player;
    camera.leanTowards(focus ? { x: focus.x - x, y: focus.y - y } : null, motion.reduced);
    camera.glide(now - this.drawnAt);
    const busy = motion.isBusy(now);
    const lamp = motion.pose(0, middleOf(shown.player), now).footing;
    camera.watch(this.guides.plot ? middleOf(this.guides.plot) : lamp);

    const { scale, density, origin, tile } = camera;
    const [right, bottom] = [canvas.width / density, canvas.height / density];
    const view = camera.toMapArea({ left: 0, top: 0, right, bottom });
    const zooming = camera.gliding || now < this.pinchedAt + REFOCUS_MS;
    const shot = { pen, scale, view, lamp, now, zooming, still: motion.reduced };
    const isReady = scenery.prepare?.(shot) ?? true;
    // While the terrain is on its way there is darkness, and under it the figures are made.
    if (!isReady && ++section.framesWaited > 2) return true;
    this.darken();
    const left = Math.round(origin.x * density + motion.jolt(now) * scale);
    pen.setTransform(scale, 0, 0, scale, left, Math.round(origin.y * density));

    const painting = isReady && scenery.draw(shot, shown);

    const brush = new Brush(pen, this.sprites, scale, this.textScale);
    const clearing = camera.toMapArea(camera.clearing);
    const buttons = this.buttons && camera.toMapArea(this.buttons);
    const frame = { brush, now, view, clearing, buttons, least: LEAST_FIGURE_PIXELS / tile };
    if (isReady || section.framesWaited === 2) drawScene(frame, shown, this.guides, motion);
    if (!isReady) this.darken();
    return busy || zooming || painting || !isReady;
  }

  private darken(): void {
    const { pen, canvas } = this;
    pen.resetTransform();
    pen.fillStyle = NIGHT;
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
}

function sameTiles(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((tile, index) => tile === b[index]);
}
