import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "./icon.tsx";

interface ConfirmWarningProps {
  text: string;
  armed: boolean;
  wins?: boolean;
}

/** A warning that asks for a second tap. */
export function ConfirmWarning({ text, armed, wins = false }: ConfirmWarningProps): VNode {
  return (
    <div class="prompt confirm" role="alert" data-armed={armed} data-wins={wins}>
      {!wins && <Icon figure={figure("warning")} />}
      <p>
        {text} <b>{say("again")}</b>
      </p>
    </div>
  );
}

/** Shows the current run's pending confirmation or message, if there is one. */
export function Prompt({ game }: { game: Game }): VNode | null {
  const { pendingConfirm, message } = game.play;
  if (pendingConfirm)
    return (
      <ConfirmWarning
        text={pendingConfirm.warning}
        armed={pendingConfirm.armed}
        wins={pendingConfirm.wins}
      />
    );
  return message === null ? null : (
    <div class="prompt" role="alert">
      <p>{message}</p>
    </div>
  );
}
