import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** At home, recalls the way that was taken, since it bears on what to take and to make. */
export function WayAhead({ game }: { game: Game }): VNode | null {
  const { ahead, player } = game.view;
  if (!ahead) return null;
  return (
    <button
      type="button"
      class="bare way-ahead"
      aria-keyshortcuts="V"
      onClick={() => game.openPanel({ type: "examine", entries: [ahead], tile: player })}
    >
      <small>{say("ahead")}</small> {ahead.figure && <Icon figure={ahead.figure} />}
      <span>{ahead.name}</span>
    </button>
  );
}
