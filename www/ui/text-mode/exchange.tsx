import type { VNode } from "preact";
import type { Exchange } from "../../controller/text-mode/transcript.ts";

/**
 * One entry of the transcript.
 * Screen readers skip its echo and small map, and only they get its status.
 */
export function ExchangeView({ exchange }: { exchange: Exchange }): VNode {
  const { typed, lines, status, guidance } = exchange;
  return (
    <div class="exchange">
      {typed !== null && (
        <p class="typed" translate={false} aria-hidden="true">
          {typed}
        </p>
      )}
      {lines.map(({ text, colour, map }, index) => (
        <p
          key={index}
          class={map ? "text-map" : undefined}
          translate={!map}
          aria-hidden={map || undefined}
          style={{ color: colour }}
        >
          {text}
        </p>
      ))}
      {guidance !== null && <p class="guidance-line">{guidance}</p>}
      {status !== null && <p class="screen-reader-only">{status}</p>}
    </div>
  );
}
