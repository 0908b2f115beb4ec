import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Keeps a row's contents within its width. Each time that `shown` or the width changes, it lists in
 * `data-shed` as many of `steps` as that takes, and the styles say what each one gives up.
 */
export function useOneRow(steps: string[], shown: unknown): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = box.current;
    if (!row) return;
    // An observer's first report comes after layout and before the paint, so nothing forces one.
    const resizes = new ResizeObserver(() => {
      for (let taken = 0; taken <= steps.length; taken++) {
        const shed = steps.slice(0, taken).join(" ");
        if (row.dataset.shed !== shed) row.dataset.shed = shed;
        if (row.scrollWidth <= row.clientWidth) break;
      }
    });
    resizes.observe(row);
    return () => resizes.disconnect();
  }, [steps, shown]);
  return box;
}
