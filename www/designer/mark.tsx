import type { VNode } from "preact";

/** One of the designer's own icons, in the colour of the words beside it. */
export function Mark({ outline }: { outline: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outline} fill="currentColor" />
    </svg>
  );
}
