import type { VNode } from "preact";
import type { Exchange } from "./transcript.ts";

/** The echo and the small map are for the eye alone, and the status for the ear. */
export function Said({ exchange }: { exchange: Exchange }): VNode {
  const { typed, lines, status, counsel } = exchange;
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
          class={map ? "chart" : undefined}
          translate={!map}
          aria-hidden={map || undefined}
          style={{ color: colour }}
        >
          {text}
        </p>
      ))}
      {counsel !== null && <p class="taught">{counsel}</p>}
      {status !== null && <p class="spoken">{status}</p>}
    </div>
  );
}
