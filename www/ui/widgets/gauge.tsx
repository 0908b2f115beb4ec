import type { VNode } from "preact";
import { figure, say } from "../../page-content.ts";
import { Icon } from "./icon.tsx";
import { memoByValue } from "./memo-by-value.ts";

interface GaugeProps {
  kind: "health" | "stamina";
  value: number;
  max: number;
  /** The part of `value` that is about to be lost. */
  incoming: number;
  /** What the player's strike would take from a creature. */
  strike?: number;
}

/** A bar for health or stamina. */
export const Gauge = memoByValue(({ kind, value, max, incoming, strike }: GaugeProps): VNode => {
  // A bar slides instead of shrinking, because animating a width lays out the page at every frame.
  const filledTo = (points: number): { translate: string } => ({
    translate: `${100 * Math.min(1, Math.max(0, points) / max) - 100}%`,
  });
  const threat = incoming > 0 ? `, ${say("incoming", { damage: incoming })}` : "";
  return (
    <div
      class={`gauge ${kind}`}
      data-low={value - incoming <= max / 4}
      role="img"
      aria-label={`${say(kind)} ${value} / ${max}${threat}`}
    >
      <Icon figure={figure(kind)} />
      <div class="track">
        <div class="incoming" style={filledTo(value)} />
        <div class="level" style={filledTo(value - incoming)} />
        <span>
          {value} / {max}
        </span>
        {incoming > 0 && <b>−{incoming}</b>}
        {strike !== undefined && <b class="strike">−{strike}</b>}
      </div>
    </div>
  );
});
