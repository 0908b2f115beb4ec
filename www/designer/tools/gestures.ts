import { lerp, type Point } from "../../map/drawing/shapes.ts";
import type { Editor } from "../editor/editor.ts";

/** How far a tap may move, in CSS pixels. */
const TAP_SLOP = 10;
/** A second finger within this time starts a pinch, and the first finger's stroke is discarded. */
const PINCH_MS = 300;

/** One finger uses the tool. Two pan and zoom, and so do a mouse's other buttons and its wheel. */
export function listenToGestures(editor: Editor, signal: AbortSignal): void {
  const { sheetCanvas, activeTool, commandConsole } = editor;
  const { canvas, camera } = sheetCanvas;
  const fingers = new Map<number, Point>();
  let press: { from: Point; at: number; hasMoved: boolean } | null = null;

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => canvas.addEventListener(type, listener, { signal, passive: false });
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const endStroke = (keep: boolean): void => {
    press = null;
    if (!sheetCanvas.isStroking) return;
    sheetCanvas.isStroking = false;
    if (keep) activeTool.finishStroke();
    else activeTool.cancelStroke();
  };

  on("pointerdown", (event) => {
    const from = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, from);
    const isUnderWay = press?.hasMoved && event.timeStamp - press.at > PINCH_MS;
    endStroke(isUnderWay === true && activeTool.draft !== null);
    if (fingers.size > 1 || event.button !== 0) return;
    press = { from, at: event.timeStamp, hasMoved: false };
    sheetCanvas.isStroking = !commandConsole.isOpen && activeTool.beginStroke(camera.tileAt(from));
  });

  on("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    fingers.set(event.pointerId, to);
    const other = [...fingers.values()].find((finger) => finger !== to);
    if (press && distance(press.from, to) > TAP_SLOP) press.hasMoved = true;
    if (other) {
      const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      sheetCanvas.drag(lerp(from, other, 0.5), lerp(to, other, 0.5), factor);
    } else if (sheetCanvas.isStroking) {
      // A fast curve passes through more points than there are frames.
      const passed = [...(event.getCoalescedEvents?.() ?? []), event];
      activeTool.extendStroke(passed.map((one) => camera.tileAt(pointOf(one))));
    } else if (!press || press.hasMoved) sheetCanvas.drag(from, to, 1);
  });

  on("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (press && !press.hasMoved && !sheetCanvas.isStroking) editor.tap(camera.tileAt(press.from));
    endStroke(true);
  });

  on("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    endStroke(false);
  });

  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    sheetCanvas.drag(pointOf(event), pointOf(event), Math.exp(-pixels * 0.002));
  });

  // Left to the browser, a tap would also click whatever panel it has just opened, and a quick
  // stroke would count as a fling, which swallows the next tap on a button.
  on("touchstart", (event) => event.cancelable && event.preventDefault());
  // This leaves the focus in the console.
  on("mousedown", (event) => event.preventDefault());
  on("contextmenu", (event) => event.preventDefault());
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
