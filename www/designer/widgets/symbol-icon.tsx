import type { VNode } from "preact";

/** One of the designer's own icons, in the colour of the surrounding text. */
export function SymbolIcon({ outline }: { outline: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outline} fill="currentColor" />
    </svg>
  );
}
