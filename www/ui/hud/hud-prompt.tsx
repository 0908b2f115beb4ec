import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Prompt } from "../widgets/prompt.tsx";

/**
 * Shows the most urgent text over the log: a confirmation, a message, the aimed move or first-move
 * help.
 */
export function HudPrompt({ game }: { game: Game }): VNode | null {
  const { aim, play } = game;
  if (play.pendingConfirm || play.message !== null) return <Prompt game={game} />;
  if (aim) {
    return (
      <div class="prompt" role="status">
        <p>
          <i>{aim.aiming}</i> <b>{say("aim", { name: aim.name })}</b>
        </p>
      </div>
    );
  }
  const isFirstMove =
    game.view.turn === 0 && !game.runs.tutorial && !game.saves.setting("has_moved");
  return isFirstMove ? <p class="first-move-help">{say("first_hint")}</p> : null;
}
