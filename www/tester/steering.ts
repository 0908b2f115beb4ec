import type { Point } from "../map/drawing/shapes.ts";
import type { Dir } from "./core.ts";
import type { Tour } from "./tour.ts";

/** In CSS pixels. A shorter drag is a tap. */
const SWIPE = 22;

/** The letters go by their place on the keyboard, which is the same in every layout. */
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
export function steer(tour: Tour, signal: AbortSignal): void {
  const { canvas } = tour.stage;
  let pressed: Point | null = null;

  const press = ({ offsetX, offsetY, pointerId }: PointerEvent): void => {
    canvas.setPointerCapture(pointerId);
    pressed = { x: offsetX, y: offsetY };
  };
  const lift = ({ offsetX, offsetY }: PointerEvent): void => {
    if (!pressed) return;
    const [across, down] = [offsetX - pressed.x, offsetY - pressed.y];
    if (Math.hypot(across, down) < SWIPE)
      tour.act({ type: "travel", ...tour.stage.tileDrawnAt(pressed) });
    else if (Math.abs(across) > Math.abs(down))
      tour.act({ type: "move", dir: across > 0 ? "east" : "west" });
    else tour.act({ type: "move", dir: down > 0 ? "south" : "north" });
    pressed = null;
  };
  const type = (event: KeyboardEvent): void => {
    const dir = KEYS[event.key] ?? KEYS[event.code];
    const isTyping = event.target instanceof Element && event.target.closest("form");
    if (!dir || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    tour.act({ type: "move", dir });
  };

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointerup", lift, { signal });
  document.addEventListener("keydown", type, { signal });
}
