import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chartOf, type LastCave } from "../map/chart.ts";
import { say } from "../page-content.ts";

export function FinalMap({ cave }: { cave: LastCave }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(chartOf(cave)), [cave.map]);
  return <div class="final-map" role="img" aria-label={say("final_map")} ref={frame} />;
}
