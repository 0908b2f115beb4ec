import type { Dir, Pos } from "../core.ts";
import { between, type Point } from "../map/shapes.ts";
import { isSetAside } from "./focus.ts";
import type { Game } from "./game.ts";

export const LONG_PRESS_MS = 450;
/** In CSS pixels: how far a tap may wander, and how far a swipe must go. */
const [SLOP, SWIPE] = [12, 22];

interface Press {
  from: Point;
  /** Taken as the finger lands, since the map may move before it lifts. */
  tile: Pos;
  ground: Pos;
  timer: ReturnType<typeof setTimeout>;
}

/** Turns touches and the mouse on the map into taps, swipes, long presses, pans and zooms. */
export function listenToGestures(game: Game, signal: AbortSignal): void {
  const { stage } = game;
  const { canvas, camera } = stage;
  const fingers = new Map<number, Point>();
  let press: Press | null = null;

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => canvas.addEventListener(type, listener, { signal, passive: false });
  const place = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const forgetPress = (): void => {
    clearTimeout(press?.timer);
    press = null;
  };

  on("pointerdown", (event) => {
    const from = place(event);
    const [tile, ground] = [stage.tileDrawnAt(from), camera.tileAt(from)];
    if (event.button === 2) game.examine(tile);
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, from);
    forgetPress();
    if (fingers.size > 1) return;
    const timer = setTimeout(() => {
      forgetPress();
      fingers.clear();
      game.examine(tile);
    }, LONG_PRESS_MS);
    press = { from, tile, ground, timer };
  });

  on("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), place(event)];
    if (!from) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    const pans = event.pointerType === "mouse" || camera.isSurveying;
    if (other) {
      const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      stage.drag(between(from, other, 0.5), between(to, other, 0.5), factor);
    } else if (press && distance(press.from, to) > SLOP) {
      clearTimeout(press.timer);
      if (pans) press = null;
    } else if (!press && pans) stage.drag(from, to, 1);
  });

  on("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (!press) return;
    const [{ from, tile, ground }, to] = [press, place(event)];
    forgetPress();
    if (distance(from, to) >= SWIPE) game.push(direction(from, to));
    else if (!game.braking) game.tap(tile, ground);
  });

  on("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    forgetPress();
  });

  on("wheel", (event) => {
    if (isSetAside(canvas)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    stage.drag(place(event), place(event), Math.exp(-pixels * 0.002));
  });

  // The click that follows a touch would land on whatever panel the touch has just opened.
  on("touchend", (event) => event.cancelable && event.preventDefault());
  // Chromium takes a quick swipe for a fling, and spends the next tap on stopping it.
  on("touchmove", (event) => !isSetAside(canvas) && event.cancelable && event.preventDefault());
  on("contextmenu", (event) => event.preventDefault());
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function direction(from: Point, to: Point): Dir {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "east" : "west";
  return down > 0 ? "south" : "north";
}
