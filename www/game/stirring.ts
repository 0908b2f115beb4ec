const LINGER_MS = 3000;

/** Calls `act` at each touch or key, and once for a visitor who only looks. */
export function whenStirred(source: EventTarget, act: () => void, signal: AbortSignal): void {
  const timer = setTimeout(act, LINGER_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
  for (const type of ["pointerdown", "keydown"]) {
    source.addEventListener(type, act, { signal, capture: true });
  }
}
