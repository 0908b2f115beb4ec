import type { GameEvent, Pos, Snapshot } from "../core/api.ts";
import { type Covers, NO_COVERS } from "./camera.ts";
import { type Area, clamp, type Point } from "./drawing/shapes.ts";
import { drawnView } from "./drawn-view.ts";
import { outlinesSince } from "./figures/outline-table.ts";
import { type Guides, NO_GUIDES } from "./guides.ts";
import { tileDrawnAt } from "./hit-test.ts";
import type { DrawnFrame, PainterCommand, PainterReport } from "./painter/messages.ts";
import { startPainter } from "./painter/start-painter.ts";

const NO_FRAME: DrawnFrame = {
  serial: 0,
  isMoving: false,
  isOverview: false,
  origin: { x: 0, y: 0 },
  tile: 1,
  poses: new Map(),
};

/**
 * The page's side of the map. It owns the canvas element, and sends what is to be shown to a
 * `MapPainter`, which animates and draws it without the main thread. The painter reports where each
 * frame has put things, and taps are read against that.
 */
export class MapRenderer {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** Called when the browser drops its graphics. The canvas is blank until `onRestored`. */
  onLost: () => void = () => {};
  onRestored: () => void = () => {};
  private readonly port: MessagePort;
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private view: Snapshot | null = null;
  private guides = NO_GUIDES;
  private covers = NO_COVERS;
  private highContrast = false;
  private frame = NO_FRAME;
  /** The number of redraws asked for. The map is not at rest until a frame has seen them all. */
  private serial = 0;
  private outlinesSent = 0;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.port.onmessage = ({ data }: MessageEvent<PainterReport>) => {
      if (data.type === "frame") this.recordFrame(data.frame);
      else this.canvas.dispatchEvent(new Event(data.type));
    };
    startPainter(this.canvas, port2).catch(() => this.onLost());
    this.canvas.addEventListener("contextlost", () => this.onLost());
    // Every cached bitmap is blank after a loss, so the sprites and the background are made again.
    this.canvas.addEventListener("contextrestored", () => {
      this.send({ type: "drop-bitmaps" });
      if (this.view) this.show(this.view, null);
      this.onRestored();
    });
  }

  /** Whether the map is zoomed out too far to play. */
  get isOverview(): boolean {
    return this.frame.isOverview;
  }

  /** The width of a tile, in CSS pixels. */
  get tileWidth(): number {
    return this.frame.tile;
  }

  /**
   * Shows a snapshot and animates the `events` that led to it.
   * With null, the place is drawn afresh.
   */
  show(view: Snapshot, events: GameEvent[] | null): void {
    this.view = view;
    const reducedMotion = this.reducedMotion.matches;
    this.change({ type: "show", view: drawnView(view), events, reducedMotion });
  }

  setHighContrast(isHigh: boolean): void {
    if (isHigh === this.highContrast) return;
    this.highContrast = isHigh;
    this.send({ type: "contrast", isHigh });
    if (this.view) this.show(this.view, null);
  }

  setGuides(guides: Guides): void {
    if (JSON.stringify(guides) === JSON.stringify(this.guides)) return;
    this.guides = guides;
    this.change({ type: "guides", guides });
  }

  /** Returns the tile of the ground at a point of the canvas, given in CSS pixels. */
  tileAt(point: Point): Pos {
    const { x, y } = this.toMap(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Returns the tile of whatever is drawn at a point of the canvas, given in CSS pixels. */
  tileDrawnAt(point: Point): Pos {
    if (!this.view) return this.tileAt(point);
    return tileDrawnAt(this.toMap(point), this.view, this.frame.poses);
  }

  /** Ends every animation. */
  finish(): void {
    this.send({ type: "finish" });
  }

  /** Zooms by `factor`, and carries the ground that was under `from` to `to`. */
  drag(from: Point, to: Point, factor: number): void {
    this.change({ type: "drag", from, to, factor });
  }

  zoom(factor: number): void {
    this.change({ type: "zoom", factor });
  }

  toggleKnownMap(): void {
    this.change({ type: "toggle-known-map" });
  }

  /**
   * Sizes the canvas to its box, and centres the map on the part that the `viewport` element
   * covers.
   */
  fit(viewport: Element): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    const textScale = clamp(Number.parseFloat(getComputedStyle(this.canvas).fontSize) / 16, 1, 1.5);
    this.change({
      type: "layout",
      layout: {
        width,
        height,
        viewport: this.areaOf(viewport),
        pixelRatio: devicePixelRatio,
        textScale,
      },
    });
  }

  /** Records how far notices reach into the viewport, so that attackers are kept clear of them. */
  setCovers(covers: Covers): void {
    if (covers.top === this.covers.top && covers.bottom === this.covers.bottom) return;
    this.covers = covers;
    this.change({ type: "covers", covers });
  }

  /** Asks for a frame. While the map cannot be seen, this stops its frames instead. */
  redraw(): void {
    this.sendNewOutlines();
    // In text mode the canvas is off the page.
    if (document.hidden || !this.canvas.isConnected) {
      this.send({ type: "pause" });
      return;
    }
    this.setData({ moving: true });
    this.send({ type: "redraw", serial: ++this.serial });
  }

  /** Ends the painter and frees its bitmaps. Nothing can be drawn afterwards. */
  dispose(): void {
    this.send({ type: "dispose" });
    this.port.close();
  }

  private send(command: PainterCommand): void {
    this.port.postMessage(command);
  }

  private change(command: PainterCommand): void {
    this.send(command);
    this.redraw();
  }

  /** Only the page fetches figures, so that none is downloaded twice. */
  private sendNewOutlines(): void {
    const added = outlinesSince(this.outlinesSent);
    if (added.length === 0) return;
    this.outlinesSent += added.length;
    this.send({ type: "outlines", outlines: Object.fromEntries(added) });
  }

  private recordFrame(frame: DrawnFrame): void {
    this.frame = frame;
    const { serial, isMoving, isOverview, origin, tile } = frame;
    this.setData({ surveying: isOverview });
    if (isMoving || serial !== this.serial) return;
    const taught = JSON.stringify(this.guides.lessonTile ?? null);
    this.setData({ moving: false, taught, tile, left: origin.x, top: origin.y });
  }

  private setData(values: Record<string, string | number | boolean>): void {
    const { dataset } = this.canvas;
    for (const [name, value] of Object.entries(values)) {
      if (dataset[name] !== `${value}`) dataset[name] = `${value}`;
    }
  }

  private toMap({ x, y }: Point): Point {
    const { origin, tile } = this.frame;
    return { x: (x - origin.x) / tile, y: (y - origin.y) / tile };
  }

  /** Returns an element's box in CSS pixels from the canvas's corner. */
  private areaOf(element: Element): Area {
    const [box, over] = [this.canvas.getBoundingClientRect(), element.getBoundingClientRect()];
    const [left, top] = [over.left - box.left, over.top - box.top];
    return { left, top, right: left + over.width, bottom: top + over.height };
  }
}
