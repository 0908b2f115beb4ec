// Small questions about a snapshot that several layers ask.

import type { ItemView, PackView, Snapshot } from "./api.ts";

/**
 * Whether two snapshots show the same map. A waystation shares its depth with the cave after it.
 */
export function isSamePlace(a: Pick<Snapshot, "depth" | "place">, b: typeof a): boolean {
  return (
    a.depth === b.depth &&
    a.place.indoors === b.place.indoors &&
    a.place.waystation === b.place.waystation
  );
}

/** Whether the player is hunted or can see a creature. Notices then keep off the map. */
export function isDangerNear({ player, creatures }: Snapshot): boolean {
  return player.hunted || creatures.length > 0;
}

export function seesGuardian({ creatures }: Snapshot): boolean {
  return creatures.some(({ guardian }) => guardian);
}

/** Returns the pack's items and then the chest's, which is how the core numbers slots. */
export function itemsBySlot({ items, chest }: PackView): ItemView[] {
  return [...items, ...chest];
}

export function canGrow({ growth }: PackView): boolean {
  return growth?.grow.obstacle === null;
}
