// Tells the core's two kinds of error apart. A refusal has a `code` and is a normal answer. A trap
// means that the core has crashed.

/** Returns the code of a refusal, or null for any other error. */
export function errorCode(error: unknown): string | null {
  return error instanceof Error && "code" in error && typeof error.code === "string"
    ? error.code
    : null;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether the core panicked or ran out of memory. It cannot be trusted afterwards. */
export function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError;
}

/** Calls `onTrap` for any uncaught trap, whichever call it came from. */
export function listenForTraps(onTrap: (error: unknown) => void, signal: AbortSignal): void {
  const check = (error: unknown): void => {
    if (isTrap(error)) onTrap(error);
  };
  window.addEventListener("error", ({ error }) => check(error), { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => check(reason), { signal });
}
