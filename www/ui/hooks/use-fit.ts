import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls `fit` to measure and adjust an element whenever its size or its `contents` change. */
export function useFit(
  fit: (box: HTMLElement) => void,
  contents: unknown,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    // An observer first reports after layout and before the paint,
    // so measuring then forces no extra layout.
    const resizes = new ResizeObserver(() => fit(box));
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [fit, contents]);
  return ref;
}
