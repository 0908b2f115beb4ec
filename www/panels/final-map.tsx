import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chartOf, type LastCave } from "../map/chart.ts";
import { say } from "../page-content.ts";

/** Painting a whole cave is slow, so `waitMs` lets an animation finish first. */
export function FinalMap({ cave, waitMs = 0 }: { cave: LastCave; waitMs?: number }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => frame.current?.replaceChildren(chartOf(cave)), waitMs);
    return () => clearTimeout(timer);
  }, [cave.map]);
  return <div class="final-map" role="img" aria-label={say("final_map")} ref={frame} />;
}
