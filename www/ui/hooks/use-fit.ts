import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Calls `fit` to measure and adjust an element whenever its size, its text or its children change.
 * `styledBy` is any state outside the element that changes its styles.
 */
export function useFit(
  fit: (box: HTMLElement) => void,
  styledBy?: unknown,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    // An observer first reports after layout and before the paint, so measuring then forces no
    // extra layout.
    const resizes = new ResizeObserver(() => fit(box));
    const fitAtNextFrame = (): void => {
      resizes.unobserve(box);
      resizes.observe(box);
    };
    const changes = new MutationObserver(fitAtNextFrame);
    changes.observe(box, { subtree: true, childList: true });
    fitAtNextFrame();
    return () => {
      changes.disconnect();
      resizes.disconnect();
    };
  }, [fit, styledBy]);
  return ref;
}
