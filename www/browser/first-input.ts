const IDLE_MS = 3000;

/** Calls `callback` at each touch or key press, and once after a few seconds in case none comes. */
export function onInputOrIdle(
  source: EventTarget,
  callback: () => void,
  signal: AbortSignal,
): void {
  const timer = setTimeout(callback, IDLE_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
  for (const type of ["pointerdown", "keydown"]) {
    source.addEventListener(type, callback, { signal, capture: true });
  }
}
