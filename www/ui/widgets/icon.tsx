import type { VNode } from "preact";
import type { Figure } from "../../core/api.ts";
import { outlineOf } from "../../map/figures/outlines.ts";

/**
 * Shows a figure as inline SVG.
 * Screen readers skip it, so the words beside it must carry the meaning.
 */
export function Icon({ figure }: { figure: Figure }): VNode {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outlineOf(figure.icon)} fill={figure.tint} />
    </svg>
  );
}
