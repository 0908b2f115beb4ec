import type { GameEvent } from "../../core/api.ts";
import { chamberAtHand, isSamePlace } from "../../core/snapshot.ts";
import { Animator } from "../animation/animator.ts";
import { animateEvents } from "../animation/event-animations.ts";
import type { Background } from "../background.ts";
import { Camera } from "../camera.ts";
import { subjectOf } from "../camera-subject.ts";
import { type Context2D, contextOf } from "../drawing/bitmap.ts";
import { Brush, tileCentre } from "../drawing/brush.ts";
import { expand, type Point } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import { addOutlines } from "../figures/outline-table.ts";
import { Sprites } from "../figures/sprites.ts";
import { type Guides, NO_GUIDES } from "../guides.ts";
import { floorPlanOf } from "../house/floor-plan.ts";
import { HouseBackground } from "../house/house-background.ts";
import { paletteOf } from "../palette.ts";
import { heldBoard, heldWideLock } from "../puzzles/framing.ts";
import { drawScene } from "../scene.ts";
import { CaveBackground } from "../terrain/cave-background.ts";
import { BackgroundCache, fillWithNight } from "./background-cache.ts";
import type { CanvasLayout, PainterCommand, PainterReport } from "./messages.ts";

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
 * Draws a snapshot on the map's canvas: the background, then the scene, then effects. It takes
 * commands from a port and reports each frame to it, so it runs alike in a worker and on the page.
 * It requests frames only while something is changing.
 */
export class MapPainter {
  private readonly camera = new Camera();
  private readonly ctx: Context2D;
  private readonly backgroundCache = new BackgroundCache();
  private sprites = new Sprites();
  private layers: PlaceLayers | null = null;
  private view: DrawnView | null = null;
  private guides: Guides = NO_GUIDES;
  private textScale = 1;
  private highContrast = false;
  /** The last turn was one step of a walk that goes on. */
  private isWalking = false;
  private serial = 0;
  private request = 0;
  private drawnAt = 0;
  private pinchedAt = -Infinity;

  constructor(
    private readonly canvas: HTMLCanvasElement | OffscreenCanvas,
    private readonly port: MessagePort,
  ) {
    this.ctx = contextOf(canvas, { alpha: false });
    port.onmessage = ({ data }: MessageEvent<PainterCommand>) => this.obey(data);
  }

  private obey(command: PainterCommand): void {
    const { camera } = this;
    switch (command.type) {
      case "show":
        this.show(command.view, command.events, command.reducedMotion);
        break;
      case "guides":
        this.setGuides(command.guides);
        break;
      case "contrast":
        this.highContrast = command.isHigh;
        break;
      case "outlines":
        addOutlines(command.outlines);
        break;
      case "layout":
        this.setLayout(command.layout);
        break;
      case "covers":
        camera.covers = command.covers;
        break;
      case "drag":
        this.drag(command.from, command.to, command.factor);
        break;
      case "zoom":
        this.zoom(command.factor);
        break;
      case "redraw":
        this.serial = command.serial;
        this.requestFrame();
        break;
      case "toggle-known-map":
        if (camera.isAway) camera.follow();
        else camera.showKnownMap();
        break;
      case "finish":
        this.layers?.animator.finish();
        this.layers?.background.finish();
        camera.finish();
        break;
      case "pause":
        this.cancelFrame();
        break;
      case "drop-bitmaps":
        this.sprites = new Sprites();
        this.dropLayers();
        break;
      case "dispose":
        this.cancelFrame();
        this.dropLayers();
        this.port.close();
        break;
    }
  }

  private show(next: DrawnView, events: GameEvent[] | null, reducedMotion: boolean): void {
    const now = performance.now();
    const before = this.view ?? next;
    const arrived = !events || !isSamePlace(before, next);
    if (arrived || !this.layers) {
      this.dropLayers();
      const background = next.place.indoors
        ? new HouseBackground()
        : new CaveBackground(paletteOf(next.place), this.highContrast);
      this.layers = { background, animator: new Animator(), framesWaited: 0 };
    }
    const { background, animator } = this.layers;
    background.update(next, now);
    if (arrived || !sameTiles(before.map.terrain, next.map.terrain)) this.camera.update(next.map);
    const room = next.house && next.place.indoors && floorPlanOf(next.house).bounds;
    // In a siege or a waystation a margin keeps the last row of floor from under the log.
    this.camera.room = room ? expand(room, 0.3) : null;
    if (!room && next.place.waystation) {
      this.camera.room = {
        left: 0.5,
        top: 0.5,
        right: next.map.width - 0.5,
        bottom: next.map.height + 0.7,
      };
    }
    animator.reduced = reducedMotion;
    animator.finishBodies();
    const since = (events ?? []).findLastIndex(
      ({ type }) => type === "arrived" || type === "climbed",
    );
    animateEvents(animator, events?.slice(Math.max(0, since)) ?? [], before, next, now);
    this.view = next;
    this.isWalking = !!events?.some((event) => event.type === "progress" && event.go_on);
    this.camera.follow();
    this.holdOnPuzzle(animator, next, now);
    this.camera.keepInView(subjectOf(next, this.guides), arrived);
    if (arrived) this.camera.finish();
    const shown = events?.find((event) => event.type === "set_piece_shown");
    if (shown && !next.player.hunted) {
      const { from, to } = shown;
      this.camera.showArea({ left: from.x, top: from.y, right: to.x + 1, bottom: to.y + 1 });
    }
  }

  /** The camera stays on a solved board until that has faded. */
  private holdOnPuzzle(animator: Animator, view: DrawnView, now: number): void {
    const board = chamberAtHand(view)?.board ?? animator.solvedBoard(now)?.board;
    // In a fight the attackers matter more than the board, and may stand off it.
    if (view.player.hunted) this.camera.holdOn(null);
    else if (board) this.camera.holdOn(heldBoard(board, view));
    else this.camera.holdOn(heldWideLock(view, this.isWalking));
  }

  private dropLayers(): void {
    this.layers?.background.dispose?.();
    this.layers = null;
    this.backgroundCache.clear();
  }

  private setGuides(guides: Guides): void {
    if (guides.targets.length + this.guides.targets.length > 0) this.camera.follow(guides.targets);
    this.guides = guides;
  }

  private setLayout({ width, height, viewport, pixelRatio, textScale }: CanvasLayout): void {
    const { canvas, camera } = this;
    camera.viewport = viewport;
    camera.pixelRatio = pixelRatio;
    this.textScale = textScale;
    const pixels = (length: number): number => Math.max(1, Math.round(length * pixelRatio));
    // A chamber may fit only now, and a change of layout is not something to glide from.
    if (this.layers && this.view && !camera.gliding) {
      this.holdOnPuzzle(this.layers.animator, this.view, performance.now());
      camera.finish();
    }
    if (canvas.width === pixels(width) && canvas.height === pixels(height)) return;
    canvas.width = pixels(width);
    canvas.height = pixels(height);
    // Resizing blanks a canvas, so waiting for the next frame would flicker.
    this.cancelFrame();
    this.drawFrame();
  }

  private drag(from: Point, to: Point, factor: number): void {
    this.camera.drag(from, to, factor);
    this.pinchedAt = performance.now();
  }

  private zoom(factor: number): void {
    const { left, top, right, bottom } = this.camera.viewport;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.drag(middle, middle, factor);
  }

  private requestFrame(): void {
    if (this.request) return;
    this.drawnAt = performance.now();
    this.request = requestAnimationFrame(() => this.drawFrame());
  }

  private cancelFrame(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
  }

  private drawFrame(): void {
    this.request = 0;
    const { layers, view, serial } = this;
    if (!layers || !view) return;
    const now = performance.now();
    const isMoving = this.draw(layers, view, now);
    if (isMoving) this.requestFrame();

    const { origin, tile, isOverview } = this.camera;
    const poses = new Map(
      view.creatures.map((one) => [
        one.id,
        layers.animator.pose(one.id, tileCentre(one), now, one.airborne),
      ]),
    );
    const frame = { serial, isMoving, isOverview, origin, tile, poses };
    this.port.postMessage({ type: "frame", frame } satisfies PainterReport);
  }

  /** Returns whether anything is still moving. */
  private draw(layers: PlaceLayers, view: DrawnView, now: number): boolean {
    const { ctx, canvas, camera } = this;
    const { background, animator } = layers;
    this.holdOnPuzzle(animator, view, now);
    if (animator.reduced) {
      camera.finish();
      background.finish();
    }
    camera.keepInView(subjectOf(view, this.guides), animator.reduced);
    camera.glide(now - this.drawnAt);
    const busy = animator.isBusy(now);
    const lamp = animator.pose(0, tileCentre(view.player), now).base;
    camera.centreOn(lamp);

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
    const left = Math.round(origin.x * pixelRatio + animator.shakeOffset(now) * scale);
    ctx.setTransform(scale, 0, 0, scale, left, Math.round(origin.y * pixelRatio));

    const painting = isReady && this.backgroundCache.draw(background, backgroundFrame, view);

    const brush = new Brush(ctx, this.sprites, scale, this.textScale);
    const viewport = camera.toMapArea(camera.clearArea);
    const frame = { brush, now, canvasArea, viewport, minSize: MIN_FIGURE_PIXELS / tile };
    if (isReady || layers.framesWaited === 2) drawScene(frame, view, this.guides, animator);
    if (!isReady) fillWithNight(ctx);
    return busy || zooming || painting || !isReady;
  }
}

function sameTiles(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((tile, index) => tile === b[index]);
}
