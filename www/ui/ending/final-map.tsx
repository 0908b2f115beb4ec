import type { VNode } from "preact";
import { drawFinalMap, type LastCave } from "../../map/final-map.ts";
import { say } from "../../page-content.ts";
import { useCanvas } from "../hooks/use-canvas.ts";

/**
 * Shows the map of a run's last cave.
 * Painting it is slow, so `waitMs` lets an animation finish first.
 */
export function FinalMap({ cave, waitMs = 0 }: { cave: LastCave; waitMs?: number }): VNode {
  const frame = useCanvas(() => drawFinalMap(cave), cave.map, waitMs);
  return <div class="final-map" role="img" aria-label={say("final_map")} ref={frame} />;
}
