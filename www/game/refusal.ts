/** The core's reason for refusing a call, or null if the error is a fault instead. */
export function codeOf(error: unknown): string | null {
  return error instanceof Error && "code" in error && typeof error.code === "string"
    ? error.code
    : null;
}

export function sentenceOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
