import { DOUBLE_TAP_MS } from "../browser/double-tap.ts";
import { isInInactiveEmbed } from "../browser/focus.ts";
import type { InputIntent } from "../controller/input/intents.ts";
import { LONG_PRESS_MS } from "../controller/timing.ts";
import type { Dir, Pos } from "../core/api.ts";
import { lerp, type Point } from "./drawing/shapes.ts";
import type { MapRenderer } from "./renderer.ts";

/** How far a tap may wander, and how far a swipe must go, in CSS pixels. */
const [TAP_SLOP, MIN_SWIPE] = [12, 22];
/** A swipe is clearly along one axis if it goes this many times as far that way as the other. */
const CLEAR_SWIPE = 1.25;

interface Press {
  from: Point;
  /** The tile is found when the finger lands, since the map may move before it lifts. */
  tile: Pos;
  ground: Pos;
  timer: ReturnType<typeof setTimeout>;
}

/**
 * Reads touches and the mouse on the map. Taps, swipes and long presses are sent as intents. Pans
 * and zooms only move the camera, so they are handled here.
 */
export function listenToGestures(
  map: MapRenderer,
  send: (intent: InputIntent) => void,
  signal: AbortSignal,
): void {
  const { canvas } = map;
  const fingers = new Map<number, Point>();
  let press: Press | null = null;
  let lastTap = { tile: { x: 0, y: 0 }, at: -Infinity };

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => canvas.addEventListener(type, listener, { signal, passive: false });
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const cancelPress = (): void => {
    clearTimeout(press?.timer);
    press = null;
  };

  on("pointerdown", (event) => {
    const from = pointOf(event);
    const [tile, ground] = [map.tileDrawnAt(from), map.tileAt(from)];
    if (event.button === 2) send({ type: "examine", tile });
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, from);
    cancelPress();
    if (fingers.size > 1) return;
    const timer = setTimeout(() => {
      cancelPress();
      fingers.clear();
      send({ type: "examine", tile });
    }, LONG_PRESS_MS);
    press = { from, tile, ground, timer };
  });

  on("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    const pans = event.pointerType === "mouse" || map.isOverview;
    if (other) {
      const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      map.drag(lerp(from, other, 0.5), lerp(to, other, 0.5), factor);
    } else if (press && distance(press.from, to) > TAP_SLOP) {
      clearTimeout(press.timer);
      if (pans) press = null;
    } else if (!press && pans) map.drag(from, to, 1);
  });

  on("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (!press) return;
    const [{ from, tile, ground }, to] = [press, pointOf(event)];
    cancelPress();
    if (distance(from, to) >= MIN_SWIPE) {
      send({ type: "step", dir: direction(from, to), isUnclear: isDiagonal(from, to) });
      return;
    }
    const isRepeat =
      distance(lastTap.tile, tile) === 0 && event.timeStamp - lastTap.at < DOUBLE_TAP_MS;
    if (!isRepeat) lastTap = { tile, at: event.timeStamp };
    const isUnclear = isRepeat || distance(from, to) > TAP_SLOP;
    send({ type: "tap", tile, ground, tilePixels: map.tileWidth, isUnclear });
  });

  on("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    cancelPress();
  });

  on("wheel", (event) => {
    if (isInInactiveEmbed(canvas)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    map.drag(pointOf(event), pointOf(event), Math.exp(-pixels * 0.002));
  });

  // The click that follows a touch would land on whatever panel the touch has just opened.
  on("touchend", (event) => event.cancelable && event.preventDefault());
  // Chromium takes a quick swipe for a fling, and spends the next tap on stopping it.
  on(
    "touchmove",
    (event) => !isInInactiveEmbed(canvas) && event.cancelable && event.preventDefault(),
  );
  on("contextmenu", (event) => event.preventDefault());
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function isDiagonal(from: Point, to: Point): boolean {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return Math.max(across, down) < CLEAR_SWIPE * Math.min(across, down);
}

function direction(from: Point, to: Point): Dir {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "east" : "west";
  return down > 0 ? "south" : "north";
}
