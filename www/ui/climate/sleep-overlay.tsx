import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** Covers the map while the player sleeps. */
export function SleepOverlay({ game }: { game: Game }): VNode {
  return (
    <button type="button" class="bare sleep-overlay" onClick={() => game.attempt({ type: "wait" })}>
      <Icon figure={figure("asleep")} />
      <strong>{say("asleep")}</strong>
      <span class="quiet">{say("wake")}</span>
    </button>
  );
}
