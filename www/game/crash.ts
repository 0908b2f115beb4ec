/** A panic, or memory running out. The core cannot be trusted afterwards. */
export function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError;
}

/** Hears of traps that nobody caught, whichever call they came from. */
export function listenForTraps(onTrap: (error: unknown) => void, signal: AbortSignal): void {
  const hear = (error: unknown): void => {
    if (isTrap(error)) onTrap(error);
  };
  window.addEventListener("error", ({ error }) => hear(error), { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => hear(reason), { signal });
}
