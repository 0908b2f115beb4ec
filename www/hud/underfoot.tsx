import type { VNode } from "preact";
import type { Action, Choice } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { figure } from "../page-content.ts";
import { keepFocus } from "./tool.tsx";

/**
 * What can be done with the player's tile besides what the gold button offers. That button takes
 * all that fits, or failing that descends, or failing that opens the pack for a swap.
 */
export function MoreUnderfoot({ game }: { game: Game }): VNode {
  const { actions, pack } = game.view;
  const offered = (type: Action["type"]): Choice | undefined =>
    actions.find(({ action }) => action.type === type);
  const [take, descend] = [offered("take"), offered("descend")];
  const { underfoot } = pack;
  const hasChoice = underfoot && (take ? underfoot.things.length > 1 : descend);
  const isRisky = descend && game.play.doubts(descend.action) && !game.play.doubt?.wins;
  return (
    <>
      {hasChoice && (
        <button
          type="button"
          class="underfoot extra"
          aria-label={`${underfoot.title}: ${underfoot.label}`}
          onMouseDown={keepFocus}
          onClick={() => game.open({ type: "pack", picked: null })}
        >
          <Icon figure={{ ...figure("take"), tint: "currentcolor" }} />
          {underfoot.label}
        </button>
      )}
      {take && descend && (
        <button
          type="button"
          class={`underfoot extra ${isRisky ? "danger" : ""}`}
          aria-keyshortcuts=">"
          onMouseDown={keepFocus}
          onClick={() => game.attempt(descend.action)}
        >
          <Icon figure={{ ...figure("descend"), tint: "currentcolor" }} />
          {descend.label}
        </button>
      )}
    </>
  );
}
