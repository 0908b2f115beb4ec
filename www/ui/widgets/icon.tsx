import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Figure } from "../../core/api.ts";
import { outlineOf } from "../../map/figures/outlines.ts";

/** Changes when the later figures arrive, so that icons in memoised components render again. */
export const FiguresLoaded = createContext(false);

/**
 * Shows a figure as inline SVG.
 * Screen readers skip it, so the words beside it must carry the meaning.
 */
export function Icon({ figure }: { figure: Figure }): VNode {
  useContext(FiguresLoaded);
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outlineOf(figure.icon)} fill={figure.tint} />
    </svg>
  );
}
