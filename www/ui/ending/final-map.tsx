import type { VNode } from "preact";
import { drawFinalMap, type LastCave } from "../../map/final-map.ts";
import { say } from "../../page-content.ts";
import { useCanvas } from "../hooks/use-canvas.ts";

/** Painting a whole cave is slow, so `waitMs` lets an animation finish first. */
export function FinalMap({ cave, waitMs = 0 }: { cave: LastCave; waitMs?: number }): VNode {
  const frame = useCanvas(() => drawFinalMap(cave), cave.map, waitMs);
  return <div class="final-map" role="img" aria-label={say("final_map")} ref={frame} />;
}
