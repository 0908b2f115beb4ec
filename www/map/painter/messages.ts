// What passes between `MapRenderer` on the page and its `MapPainter`. All of it is plain data,
// because the painter is usually in a worker.

import type { GameEvent } from "../../core/api.ts";
import type { Pose } from "../animation/animator.ts";
import type { Covers } from "../camera.ts";
import type { Area, Point } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import type { Guides } from "../guides.ts";

/** The canvas as the page has laid it out. Lengths are in CSS pixels. */
export interface CanvasLayout {
  width: number;
  height: number;
  viewport: Area;
  pixelRatio: number;
  textScale: number;
}

/** Commands change the painter's state. Only `redraw` and `layout` make it draw. */
export type PainterCommand =
  | { type: "show"; view: DrawnView; events: GameEvent[] | null; reducedMotion: boolean }
  | { type: "guides"; guides: Guides }
  | { type: "contrast"; isHigh: boolean }
  | { type: "outlines"; outlines: Record<string, string> }
  | { type: "layout"; layout: CanvasLayout }
  | { type: "covers"; covers: Covers }
  | { type: "drag"; from: Point; to: Point; factor: number }
  | { type: "zoom"; factor: number }
  | { type: "redraw"; serial: number }
  | { type: "toggle-known-map" | "finish" | "pause" | "drop-bitmaps" | "dispose" };

/** Where things are in a frame that has been drawn, so that the page can tell what a tap is on. */
export interface DrawnFrame {
  /** The serial number of the last `redraw` that the frame takes into account. */
  serial: number;
  isMoving: boolean;
  isOverview: boolean;
  /** The map's corner and a tile's width, in CSS pixels. */
  origin: Point;
  tile: number;
  /** The pose of each creature, by its id. */
  poses: Map<number, Pose>;
}

export type PainterReport =
  { type: "frame"; frame: DrawnFrame } | { type: "contextlost" | "contextrestored" };
