import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Has `fit` measure and adjust a box whenever its size or what is `shown` in it changes. */
export function useFit(
  fit: (box: HTMLElement) => void,
  contents: unknown,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    // An observer's first report comes after layout and before the paint, so nothing forces one.
    const resizes = new ResizeObserver(() => fit(box));
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [fit, contents]);
  return ref;
}
