const IDLE_MS = 3000;

/** Calls `act` at each touch or key, and once for a visitor who only looks. */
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
