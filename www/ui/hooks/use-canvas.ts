import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Fills an element with the canvas that `paint` makes, and repaints if the browser loses that
 * canvas.
 */
export function useCanvas(
  paint: () => HTMLCanvasElement,
  subject: unknown,
  waitMs = 0,
): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const show = (): void => {
      const canvas = paint();
      canvas.addEventListener("contextrestored", show);
      frame.current?.replaceChildren(canvas);
    };
    if (waitMs === 0) return show();
    const timer = setTimeout(show, waitMs);
    return () => clearTimeout(timer);
  }, [subject]);
  return frame;
}
