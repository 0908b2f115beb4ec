import type { VNode } from "preact";
import type { WearView } from "../../core/api.ts";
import { say } from "../../page-content.ts";

/** A thin bar that shows how many uses an item has left. */
export function WearBar({ wear }: { wear: WearView | null | undefined }): VNode | null {
  if (!wear) return null;
  const label = say("uses_left", { uses: wear.uses, most: wear.max_uses });
  return (
    <span class="wear" data-low={wear.nearly_broken} role="img" aria-label={label}>
      <span style={{ width: `${(100 * wear.uses) / wear.max_uses}%` }} />
    </span>
  );
}
