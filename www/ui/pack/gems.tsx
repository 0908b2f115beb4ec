import type { VNode } from "preact";
import { figure } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** A count of gems, with their icon. */
export function Gems({ count, label }: { count: number; label: string }): VNode {
  return (
    <span class="gems" role="img" aria-label={label}>
      <Icon figure={figure("gem")} />
      {count}
    </span>
  );
}
