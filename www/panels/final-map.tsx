import type { VNode } from "preact";
import { chartOf, type LastCave } from "../map/chart.ts";
import { say } from "../page-content.ts";
import { usePicture } from "./use-picture.ts";

/** Painting a whole cave is slow, so `waitMs` lets an animation finish first. */
export function FinalMap({ cave, waitMs = 0 }: { cave: LastCave; waitMs?: number }): VNode {
  const frame = usePicture(() => chartOf(cave), cave.map, waitMs);
  return <div class="final-map" role="img" aria-label={say("final_map")} ref={frame} />;
}
