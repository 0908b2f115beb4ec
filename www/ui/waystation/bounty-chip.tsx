import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** The chip for the bounty that the player has taken. */
export function BountyChip({ game }: { game: Game }): VNode | null {
  const { bounty } = game.view;
  if (!bounty) return null;
  return (
    <button
      type="button"
      class="bare chip"
      aria-label={say("bounty")}
      aria-keyshortcuts="\"
      onClick={() => game.openPanel({ type: "bounty" })}
    >
      <span class="tag" style={{ color: bounty.figure.tint }}>
        <Icon figure={bounty.figure} />
        {bounty.sign && <span class="optional">{say("bounty")}</span>}
      </span>
    </button>
  );
}
