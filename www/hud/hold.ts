import type { DOMAttributes } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LONG_PRESS_MS } from "../game/gestures.ts";

/** Handlers that give a button a long press, or a right click, in place of its click. */
export function useHold(onHold: (() => void) | undefined): DOMAttributes<HTMLButtonElement> {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const held = useRef(false);
  const letGo = (): void => clearTimeout(timer.current);
  useEffect(() => letGo, []);
  if (!onHold) return {};
  const hold = (): void => {
    letGo();
    held.current = true;
    onHold();
  };
  return {
    onPointerDown: () => {
      letGo();
      held.current = false;
      timer.current = setTimeout(hold, LONG_PRESS_MS);
    },
    onPointerUp: letGo,
    onPointerLeave: letGo,
    onPointerCancel: letGo,
    // The click that follows the touch would land on the panel that it has just opened.
    onTouchEnd: (event) => held.current && event.cancelable && event.preventDefault(),
    onContextMenu: (event) => {
      event.preventDefault();
      hold();
    },
  };
}
