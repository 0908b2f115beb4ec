import { lerp, type Point } from "../../map/drawing/shapes.ts";
import type { Desk } from "../desk.ts";

/** In CSS pixels: how far a tap may wander. */
const SLOP = 10;
/** A second finger that lands this soon was meant to land with the first, which has drawn nothing. */
const PINCH_MS = 300;

/** One finger uses the tool. Two pan and zoom, and so do a mouse's other buttons and its wheel. */
export function listenToGestures({ board, hand }: Desk, signal: AbortSignal): void {
  const { canvas, lens } = board;
  const fingers = new Map<number, Point>();
  let press: { from: Point; at: number; wandered: boolean } | null = null;

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => canvas.addEventListener(type, listener, { signal, passive: false });
  const place = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const endStroke = (keep: boolean): void => {
    press = null;
    if (!board.stroking) return;
    board.stroking = false;
    if (keep) hand.finish();
    else hand.cancel();
  };

  on("pointerdown", (event) => {
    const from = place(event);
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, from);
    const isUnderWay = press?.wandered && event.timeStamp - press.at > PINCH_MS;
    endStroke(isUnderWay === true && hand.draft !== null);
    if (fingers.size > 1 || event.button !== 0) return;
    press = { from, at: event.timeStamp, wandered: false };
    board.stroking = hand.begin(lens.tileAt(from));
  });

  on("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), place(event)];
    if (!from) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (press && distance(press.from, to) > SLOP) press.wandered = true;
    if (other) {
      const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      board.drag(lerp(from, other, 0.5), lerp(to, other, 0.5), factor);
    } else if (board.stroking) {
      // A fast curve passes through more points than there are frames.
      const passed = [...(event.getCoalescedEvents?.() ?? []), event];
      hand.extend(passed.map((one) => lens.tileAt(place(one))));
    } else if (!press || press.wandered) board.drag(from, to, 1);
  });

  on("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (press && !press.wandered && !board.stroking) hand.tap(lens.tileAt(press.from));
    endStroke(true);
  });

  on("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    endStroke(false);
  });

  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    board.drag(place(event), place(event), Math.exp(-pixels * 0.002));
  });

  // Left to the browser, a tap would also click whatever panel it has just opened, and a quick
  // stroke would count as a fling, which swallows the next tap on a button.
  on("touchstart", (event) => event.cancelable && event.preventDefault());
  // The console keeps the focus.
  on("mousedown", (event) => event.preventDefault());
  on("contextmenu", (event) => event.preventDefault());
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
