import type { VNode } from "preact";
import { isSecondTap } from "../../browser/double-tap.ts";
import { keepFocus } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import type { Action, Choice } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/**
 * The buttons for the player's own tile, beside the log. The gold one takes all that fits, or else
 * descends or pulls a lever, or else opens the pack for a swap. Smaller ones offer whatever that leaves out.
 */
export function UnderfootButtons({ game }: { game: Game }): VNode {
  const { actions, pack } = game.view;
  const offered = (type: Action["type"]): Choice | undefined =>
    actions.find(({ action }) => action.type === type);
  const [take, descend] = [offered("take"), offered("descend")];
  const main = take ?? descend ?? offered("pull");
  const { underfoot, left_over } = pack;
  const hasChoice = underfoot && (take ? underfoot.things.length > 1 : descend);
  const openPack = (): void => game.openPanel({ type: "pack", picked: null });
  return (
    <>
      {hasChoice && (
        <button
          type="button"
          class="underfoot extra"
          aria-label={`${underfoot.title}: ${underfoot.label}`}
          onMouseDown={keepFocus}
          onClick={openPack}
        >
          <Icon figure={{ ...figure("take"), tint: "currentcolor" }} />
          {underfoot.label}
        </button>
      )}
      {take && descend && <ChoiceButton game={game} choice={descend} extra />}
      {main && <ChoiceButton game={game} choice={main} />}
      {!main && left_over && (
        <button
          type="button"
          class="underfoot primary"
          aria-label={say("swap_for", { name: left_over.name })}
          aria-keyshortcuts="G"
          onMouseDown={keepFocus}
          onClick={openPack}
        >
          <Icon figure={{ ...left_over.figure, tint: figure("take").tint }} />
          {say("swap")}
        </button>
      )}
    </>
  );
}

interface ChoiceButtonProps {
  game: Game;
  choice: Choice;
  /** Makes it one of the smaller buttons beside the gold one. */
  extra?: boolean;
}

function ChoiceButton({ game, choice: { action, label }, extra }: ChoiceButtonProps): VNode {
  const isRisky = game.play.awaitsConfirm(action) && !game.play.pendingConfirm?.wins;
  const wouldPullBack = action.type === "pull" && !isRisky;
  const icon = figure(action.type);
  return (
    <button
      type="button"
      class={`underfoot ${extra ? "extra" : ""} ${isRisky ? "danger" : extra ? "" : "primary"}`}
      aria-keyshortcuts={extra ? ">" : "G"}
      onMouseDown={keepFocus}
      onClick={(event) => (isSecondTap(event) && wouldPullBack) || game.attempt(action)}
    >
      <Icon figure={extra ? { ...icon, tint: "currentcolor" } : icon} />
      {label}
    </button>
  );
}
