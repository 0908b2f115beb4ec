import { useCallback, useRef } from "preact/hooks";

/** Returns a function that never changes, and that calls the latest render's `callback`. */
export function useStableCallback(callback: (() => void) | undefined): () => void {
  const latest = useRef(callback);
  latest.current = callback;
  return useCallback(() => latest.current?.(), []);
}
