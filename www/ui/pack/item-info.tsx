// Describes an item, wherever one is shown.

import type { VNode } from "preact";
import type { ItemView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Properties } from "../gathering/properties.tsx";
import { InfoRow } from "../widgets/info-row.tsx";

/**
 * Shows all that is known of an item.
 * Its cues are shown as prose until one has a confirmed meaning.
 */
export function ItemFacts({ item }: { item: ItemView }): VNode {
  const isRead = item.properties.some(({ meaning }) => meaning);
  return (
    <>
      <small>{item.text}</small>
      {isRead ? (
        <Properties properties={item.properties} />
      ) : (
        item.flavor && (
          <span>
            <i class="flavor">{item.flavor}</i> <small>{say("untried_hint")}</small>
          </span>
        )
      )}
    </>
  );
}

export function ItemInfo({ item }: { item: ItemView }): VNode {
  return (
    <InfoRow figure={item.figure} name={countedName(item)}>
      <span>{item.summary}</span>
      {item.wear?.nearly_broken && <span class="unmet">{say("nearly_broken")}</span>}
      <ItemFacts item={item} />
    </InfoRow>
  );
}

export function countedName({ name, count }: ItemView): string {
  return count > 1 ? say("counted", { name, count }) : name;
}
