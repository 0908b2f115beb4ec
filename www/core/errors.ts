/** The core's reason for refusing a call, or null if the error is a fault instead. */
export function errorCode(error: unknown): string | null {
  return error instanceof Error && "code" in error && typeof error.code === "string"
    ? error.code
    : null;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A panic, or memory running out. The core cannot be trusted afterwards. */
export function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError;
}

/** Hears of traps that nobody caught, whichever call they came from. */
export function listenForTraps(onTrap: (error: unknown) => void, signal: AbortSignal): void {
  const check = (error: unknown): void => {
    if (isTrap(error)) onTrap(error);
  };
  window.addEventListener("error", ({ error }) => check(error), { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => check(reason), { signal });
}
