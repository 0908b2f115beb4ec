// Small questions about a snapshot that several layers ask.

import type { ChamberView, ItemView, PackView, PuzzleView, Snapshot } from "./api.ts";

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

/** Whether the player is hunted or can see a creature. */
export function isDangerNear({ player, creatures }: Snapshot): boolean {
  return player.hunted || creatures.length > 0;
}

/** The puzzle that the player is at. A chamber comes before a wider lock that is in sight of it. */
export function puzzleAtHand({
  puzzles,
  place,
}: Pick<Snapshot, "puzzles" | "place">): PuzzleView | undefined {
  const atHand = place.indoors ? [] : puzzles.filter(({ at_hand }) => at_hand);
  return atHand.find(({ chamber }) => chamber) ?? atHand[0];
}

export function chamberAtHand(view: Pick<Snapshot, "puzzles" | "place">): ChamberView | null {
  return puzzleAtHand(view)?.chamber ?? null;
}

/** Whether notices must keep off the map, where they might hide a creature or a board. */
export function needsClearMap(view: Snapshot): boolean {
  return isDangerNear(view) || chamberAtHand(view) !== null;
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
