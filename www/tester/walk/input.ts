import type { Point } from "../../map/drawing/shapes.ts";
import type { Dir } from "../core.ts";
import type { WalkSession } from "./session.ts";

/** A drag of fewer CSS pixels than this is a tap. */
const MIN_SWIPE = 22;

/** Letters are matched by their position, which is the same in every keyboard layout. */
const KEYS: Record<string, Dir> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
  KeyW: "north",
  KeyD: "east",
  KeyS: "south",
  KeyA: "west",
};

/** A tap travels. A swipe or a key takes one step. */
export function listenToInput(session: WalkSession, signal: AbortSignal): void {
  const { canvas } = session.renderer;
  let pressed: Point | null = null;

  const onPointerDown = ({ offsetX, offsetY, pointerId }: PointerEvent): void => {
    canvas.setPointerCapture(pointerId);
    pressed = { x: offsetX, y: offsetY };
  };
  const onPointerUp = ({ offsetX, offsetY }: PointerEvent): void => {
    if (!pressed) return;
    const [across, down] = [offsetX - pressed.x, offsetY - pressed.y];
    if (Math.hypot(across, down) < MIN_SWIPE)
      session.act({ type: "travel", ...session.renderer.tileDrawnAt(pressed) });
    else if (Math.abs(across) > Math.abs(down))
      session.act({ type: "move", dir: across > 0 ? "east" : "west" });
    else session.act({ type: "move", dir: down > 0 ? "south" : "north" });
    pressed = null;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const dir = KEYS[event.key] ?? KEYS[event.code];
    const isTyping = event.target instanceof Element && event.target.closest("form");
    if (!dir || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    session.act({ type: "move", dir });
  };

  canvas.addEventListener("pointerdown", onPointerDown, { signal });
  canvas.addEventListener("pointerup", onPointerUp, { signal });
  document.addEventListener("keydown", onKeyDown, { signal });
}
