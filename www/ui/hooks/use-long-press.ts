import type { DOMAttributes } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LONG_PRESS_MS } from "../../controller/timing.ts";

/**
 * Returns handlers that call `onLongPress` for a long press or a right click, in place of a click.
 */
export function useLongPress(
  onLongPress: (() => void) | undefined,
): DOMAttributes<HTMLButtonElement> {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const held = useRef(false);
  const cancel = (): void => clearTimeout(timer.current);
  useEffect(() => cancel, []);
  if (!onLongPress) return {};
  const hold = (): void => {
    cancel();
    held.current = true;
    onLongPress();
  };
  return {
    onPointerDown: () => {
      cancel();
      held.current = false;
      timer.current = setTimeout(hold, LONG_PRESS_MS);
    },
    onPointerUp: cancel,
    onPointerLeave: cancel,
    onPointerCancel: cancel,
    // The click that follows the touch would land on the panel that it has just opened.
    onTouchEnd: (event) => held.current && event.cancelable && event.preventDefault(),
    onContextMenu: (event) => {
      event.preventDefault();
      hold();
    },
  };
}
