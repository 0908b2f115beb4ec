import type { Snapshot } from "../core.ts";

/** Whether two snapshots show one map. A waystation shares its depth with the cave after it. */
export function isSamePlace(a: Snapshot, b: Snapshot): boolean {
  return (
    a.depth === b.depth &&
    a.place.indoors === b.place.indoors &&
    a.place.waystation === b.place.waystation
  );
}
