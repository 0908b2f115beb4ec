import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** Names the kind of place that a sign led to. A tap says what it changes. */
export function DestinationChip({ game }: { game: Game }): VNode | null {
  const { place, player } = game.view;
  if (!place.destination) return null;
  const { name, figure, text } = place.destination;
  const entries = [{ name, figure, lines: [text] }];
  return (
    <button
      type="button"
      class="bare chip"
      aria-label={say("destination", { name })}
      onClick={() => game.openPanel({ type: "examine", entries, tile: player })}
    >
      <span class="tag" style={{ color: figure.tint }}>
        <Icon figure={figure} />
        <span class="optional destination-name">{name}</span>
      </span>
    </button>
  );
}
