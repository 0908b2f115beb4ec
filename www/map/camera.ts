import type { MapView, Pos } from "../core/api.ts";
import { type Area, clamp, lerp, type Point, union } from "./drawing/shapes.ts";

const TILES_ACROSS = 8.8;
const [SMALLEST_TILE, LARGEST_TILE] = [40, 60];
/** A chamber's walls are left out of view before its tiles are made smaller than a thumb. */
const THUMB_TILE = 44;
const MAX_ZOOM = 1.6;
/** Below this zoom the map is only an overview, and the next action zooms back in. */
const PLAYABLE_ZOOM = 0.6;
const LEAST_AREA_ZOOM = 0.62;
const GLIDE_MS = 70;
/** A fight zooms out in steps of this size, so that a small change does not rescale the map. */
const ZOOM_STEP = 0.1;
const LEAST_FIGHT_ZOOM = 0.3;
/** A crowd's numbers overlap at the usual size, so the camera comes this much closer for one. */
const CLOSE_UP = 1.3;

/** How far notices reach into the viewport from its top and its bottom, in CSS pixels. */
export interface Covers {
  top: number;
  bottom: number;
}

export const NO_COVERS: Covers = { top: 0, bottom: 0 };

/** What should be on the screen, in tiles from the player's centre. */
export interface Subject {
  player: Area;
  /** The camera zooms out if it must to show these. */
  attackers: Area[];
  /** It only leans towards these, the first of them first. */
  others: Area[];
  isFight: boolean;
  /** Several creatures are fighting the player at close quarters. */
  isCrowded: boolean;
}

/** A puzzle's bounds, in tiles. If fitting it would need tiles under `smallestTile`, it scrolls. */
export interface Held extends Area {
  smallestTile: number;
}

interface Framing {
  zoom: number;
  /** The offset in tiles from the player to the centre of the viewport. */
  pan: Point;
}

/** Converts between tiles and CSS pixels. It centres the viewport on the player, or on a puzzle. */
export class Camera {
  /** The part of the canvas that no bar covers, in CSS pixels. */
  viewport: Area = { left: 0, top: 0, right: 1, bottom: 1 };
  covers = NO_COVERS;
  pixelRatio = 1;
  /** The bounds of the house or waystation, in tiles. The camera does not scroll past them. */
  room: Area | null = null;
  /** The map position at the centre of the viewport, in tiles. */
  private centre: Point = { x: 0, y: 0 };
  private known: Area = { left: 0, top: 0, right: 1, bottom: 1 };
  private framing: Framing = { zoom: 1, pan: { x: 0, y: 0 } };
  private wanted: Framing = this.framing;
  /** The zoom that the player last chose to play at. */
  private playingZoom = 1;
  /** The greatest zoom that shows every attacker. */
  private zoomCap = Infinity;
  /** It begins when a fight is first crowded, and lasts as long as that fight. */
  private isCloseUp = false;
  /** Tiles by which the view is shifted, to keep its subject on the screen. */
  private lean: Point = { x: 0, y: 0 };
  private wantedLean: Point = this.lean;
  /** The bounds of the puzzle that is held in view, in tiles. */
  private held: Area | null = null;
  /** What was on the screen when `held` last changed, from which the next frame glides. */
  private handover: { tileSize: number; middle: Point } | null = null;

  /**
   * The size of a tile in device pixels. It is a whole number, so that chunks meet with no seam.
   */
  get scale(): number {
    return Math.max(2, Math.round(this.baseTileSize * this.framing.zoom * this.pixelRatio));
  }

  get tile(): number {
    return this.scale / this.pixelRatio;
  }

  /** Where the map's corner falls on the canvas. */
  get origin(): Point {
    const { left, top, right, bottom } = this.viewport;
    const { pan } = this.framing;
    const snapToPixel = (pixels: number): number =>
      Math.round(pixels * this.pixelRatio) / this.pixelRatio;
    return {
      x: snapToPixel((left + right) / 2 - (this.centre.x + pan.x) * this.tile),
      y: snapToPixel((top + bottom) / 2 - (this.centre.y + pan.y) * this.tile),
    };
  }

  /** The part of the viewport that no notice covers. */
  get clearArea(): Area {
    const { viewport, covers } = this;
    return { ...viewport, top: viewport.top + covers.top, bottom: viewport.bottom - covers.bottom };
  }

  get gliding(): boolean {
    return this.framing !== this.wanted || this.lean !== this.wantedLean;
  }

  get isAway(): boolean {
    const { zoom, pan } = this.wanted;
    return zoom !== this.restingZoom || pan.x !== 0 || pan.y !== 0;
  }

  /** Whether the map is zoomed out too far to play. One finger then pans. */
  get isOverview(): boolean {
    return this.wanted.zoom <= PLAYABLE_ZOOM && this.isAway;
  }

  /** Fits a puzzle in the viewport and holds still, or with null follows the player again. */
  holdOn(bounds: Held | null): void {
    const held = bounds && this.tileToFit(bounds, 0) >= bounds.smallestTile ? bounds : null;
    if (JSON.stringify(held) === JSON.stringify(this.held)) return;
    const { zoom, pan } = this.framing;
    const middle = { x: this.centre.x + pan.x, y: this.centre.y + pan.y };
    this.handover = { tileSize: this.baseTileSize * zoom, middle };
    this.held = held;
    this.wanted = { zoom: this.restingZoom, pan: { x: 0, y: 0 } };
  }

  /** Centres on the puzzle that is held, or else on a point. */
  centreOn(point: Point): void {
    const { held, handover } = this;
    this.centre = held
      ? { x: (held.left + held.right) / 2, y: (held.top + held.bottom) / 2 }
      : this.centreNear(point);
    if (!handover) return;
    const pan = { x: handover.middle.x - this.centre.x, y: handover.middle.y - this.centre.y };
    this.framing = { zoom: handover.tileSize / this.baseTileSize, pan };
    this.handover = null;
  }

  /** Returns the nearest centre to a point that keeps the room in view. */
  private centreNear({ x, y }: Point): Point {
    const point = { x: x + this.lean.x, y: y + this.lean.y };
    const { room, viewport, covers } = this;
    // This uses the resting zoom, or the centre would slide while zooming out to the whole map.
    const tile = this.baseTileSize * this.restingZoom;
    const within = (at: number, low: number, high: number, pixels: number): number => {
      const half = Math.min(pixels / tile, high - low) / 2;
      return clamp(at, low + half, high - half);
    };
    return room
      ? {
          x: within(point.x, room.left, room.right, viewport.right - viewport.left),
          y: within(
            point.y,
            room.top - covers.top / tile,
            room.bottom + covers.bottom / tile,
            viewport.bottom - viewport.top,
          ),
        }
      : point;
  }

  /** Shifts the view, and if need be zooms out, just enough to show a subject. */
  keepInView(subject: Subject, atOnce: boolean): void {
    const { player, attackers, others, isFight, isCrowded } = subject;
    const { viewport, clearArea: clear } = this;
    const needed = attackers.reduce(union, player);
    const [wasAway, before] = [this.isAway, this.restingZoom];
    // The zoom is kept between blows, or the map would swell and shrink at every turn.
    if (attackers.length > 0 || !isFight) {
      this.zoomCap = this.greatestZoomFor(attackers.length > 0 ? needed : null);
      this.isCloseUp = isFight && (this.isCloseUp || isCrowded);
    }
    if (this.restingZoom !== before && !wasAway) this.follow();
    const tile = this.baseTileSize * this.restingZoom;
    const along = (from: "left" | "top", to: "right" | "bottom"): number => {
      const middle = (viewport[from] + viewport[to]) / 2;
      // An area is in view for any lean between these two.
      const least = (area: Area): number => area[to] - (clear[to] - middle) / tile;
      const most = (area: Area): number => area[from] - (clear[from] - middle) / tile;
      const areas = [needed, ...others];
      // The areas that matter most come last, and so have the last word.
      return areas.reduceRight((lean, area) => clamp(lean, least(area), most(area)), 0);
    };
    const [x, y] = [along("left", "right"), along("top", "bottom")];
    if (x !== this.wantedLean.x || y !== this.wantedLean.y) this.wantedLean = { x, y };
    if (atOnce) this.lean = this.wantedLean;
  }

  private greatestZoomFor(area: Area | null): number {
    const { left, top, right, bottom } = this.clearArea;
    const tile = area
      ? Math.min(
          (right - left) / (area.right - area.left),
          (bottom - top) / (area.bottom - area.top),
        )
      : Infinity;
    const steps = Math.floor(tile / this.baseTileSize / ZOOM_STEP);
    return Math.max(LEAST_FIGHT_ZOOM, steps * ZOOM_STEP);
  }

  update({ width, terrain }: MapView): void {
    const known = { left: width, top: Infinity, right: 0, bottom: 0 };
    terrain.forEach((tile, index) => {
      if (!tile) return;
      const [x, y] = [index % width, Math.floor(index / width)];
      known.left = Math.min(known.left, x);
      known.right = Math.max(known.right, x + 1);
      known.top = Math.min(known.top, y);
      known.bottom = y + 1;
    });
    this.known = known;
  }

  toMap({ x, y }: Point): Point {
    const { origin, tile } = this;
    return { x: (x - origin.x) / tile, y: (y - origin.y) / tile };
  }

  toMapArea({ left, top, right, bottom }: Area): Area {
    const [from, to] = [this.toMap({ x: left, y: top }), this.toMap({ x: right, y: bottom })];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  /** Zooms by `factor`, and carries the ground that was under `from` to `to`. */
  drag(from: Point, to: Point, factor: number): void {
    const { left, top, right, bottom } = this.viewport;
    const minZoom = Math.min(PLAYABLE_ZOOM, this.zoomToFit(this.known));
    const zoom = clamp(this.framing.zoom * factor, minZoom, MAX_ZOOM);
    const [before, after] = [this.baseTileSize * this.framing.zoom, this.baseTileSize * zoom];
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const along = (axis: "x" | "y", low: number, high: number): number => {
      const moved = (from[axis] - middle[axis]) / before - (to[axis] - middle[axis]) / after;
      return clamp(
        this.framing.pan[axis] + moved,
        low - this.centre[axis],
        high - this.centre[axis],
      );
    };
    const { known } = this;
    const pan = { x: along("x", known.left, known.right), y: along("y", known.top, known.bottom) };
    this.framing = { zoom, pan };
    this.wanted = this.framing;
    if (!this.held) this.playingZoom = zoom > PLAYABLE_ZOOM ? zoom : 1;
  }

  showKnownMap(): void {
    const { left, top, right, bottom } = this.known;
    const pan = { x: (left + right) / 2 - this.centre.x, y: (top + bottom) / 2 - this.centre.y };
    // A tile is drawn in whole device pixels, and rounding it up would push the edges off the screen.
    const tile = Math.floor(this.tileToFit(this.known, 0.5) * this.pixelRatio) / this.pixelRatio;
    this.wanted = { zoom: Math.min(PLAYABLE_ZOOM, tile / this.baseTileSize), pan };
  }

  /** Shows all of an area until the next action, or as much of it as leaves the map playable. */
  showArea(area: Area): void {
    const zoom = clamp(this.zoomToFit(area), LEAST_AREA_ZOOM, this.restingZoom);
    const middle = { x: (area.left + area.right) / 2, y: (area.top + area.bottom) / 2 };
    const { left, top, right, bottom } = this.viewport;
    // The player stays on the screen, although the far end of a long area may not.
    const panTo = (axis: "x" | "y", pixels: number): number => {
      const most = pixels / (2 * this.baseTileSize * zoom) - 1;
      return clamp(
        middle[axis] - this.centre[axis],
        -most - this.lean[axis],
        most - this.lean[axis],
      );
    };
    this.wanted = { zoom, pan: { x: panTo("x", right - left), y: panTo("y", bottom - top) } };
  }

  /** Returns to the player, zooming out as far as it takes to show all of `tiles`. */
  follow(tiles: Pos[] = []): void {
    const reach = (axis: "x" | "y"): number =>
      Math.max(0, ...tiles.map((tile) => Math.abs(tile[axis] + 0.5 - this.centre[axis])));
    const [x, y] = [reach("x"), reach("y")];
    const fit = this.zoomToFit({ left: -x, top: -y, right: x, bottom: y });
    const zoom = Math.min(this.restingZoom, tiles.length > 0 ? fit : Infinity);
    if (zoom !== this.wanted.zoom || this.isAway) this.wanted = { zoom, pan: { x: 0, y: 0 } };
  }

  glide(elapsed: number): void {
    const { framing, wanted } = this;
    const share = 1 - Math.exp(-elapsed / GLIDE_MS);
    const zoom = framing.zoom + (wanted.zoom - framing.zoom) * share;
    const pan = lerp(framing.pan, wanted.pan, share);
    const gap = Math.hypot(pan.x - wanted.pan.x, pan.y - wanted.pan.y);
    this.framing = gap < 0.03 && Math.abs(zoom - wanted.zoom) < 0.005 ? wanted : { zoom, pan };
    const lean = lerp(this.lean, this.wantedLean, share);
    const short = Math.hypot(lean.x - this.wantedLean.x, lean.y - this.wantedLean.y);
    this.lean = short < 0.03 ? this.wantedLean : lean;
  }

  finish(): void {
    this.framing = this.wanted;
    this.lean = this.wantedLean;
    this.handover = null;
  }

  private get restingZoom(): number {
    // A zoom that the player has chosen is left alone.
    const wanted = this.isCloseUp && this.playingZoom === 1 ? CLOSE_UP : this.playingZoom;
    return this.held ? 1 : Math.min(wanted, this.zoomCap);
  }

  /** The size in CSS pixels at which `area` fits the viewport, with `margin` tiles on every side. */
  private tileToFit(area: Area, margin: number): number {
    const { left, top, right, bottom } = this.viewport;
    const across = (right - left) / (area.right - area.left + 2 * margin);
    return Math.min(across, (bottom - top) / (area.bottom - area.top + 2 * margin));
  }

  private get baseTileSize(): number {
    if (this.held) {
      const least = Math.min(THUMB_TILE, Math.floor(this.tileToFit(this.held, 0)));
      return clamp(this.tileToFit(this.held, 0.6), least, LARGEST_TILE);
    }
    const { left, top, right, bottom } = this.viewport;
    const across = Math.min(right - left, (bottom - top) * 1.1);
    return clamp(across / TILES_ACROSS, SMALLEST_TILE, LARGEST_TILE);
  }

  private zoomToFit(area: Area): number {
    return this.tileToFit(area, 0.5) / this.baseTileSize;
  }
}
