import type { VNode } from "preact";
import type { Figure } from "../../core/api.ts";
import { outlineOf } from "../../map/figures/outlines.ts";

/** A figure among text. It is decoration: the words beside it carry the meaning. */
export function Icon({ figure }: { figure: Figure }): VNode {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outlineOf(figure.icon)} fill={figure.tint} />
    </svg>
  );
}
