import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { PanelState } from "../../controller/panel-state.ts";
import { say } from "../../page-content.ts";
import { Panel } from "../widgets/panel.tsx";

/** Says what would be lost by replacing the current run. */
export function ReplaceWarning({ game }: { game: Game }): VNode {
  const { phase, depth, player, practice } = game.view;
  if (phase === "won") return <p>{say("replace_won")}</p>;
  const blanks = { depth, health: player.health };
  return <p>{practice ? say("replace_practice", blanks) : say("replace_ends", blanks)}</p>;
}

interface ReplaceRunPanelProps {
  game: Game;
  panel: Extract<PanelState, { type: "replace" }>;
}

/** Asks before a new run replaces one that could go on. */
export function ReplaceRunPanel({ game, panel }: ReplaceRunPanelProps): VNode {
  const { seed } = game.view;
  const answers = (
    <>
      <button type="button" class="primary" onClick={() => game.closePanel()}>
        {say("replace_no")}
      </button>
      <button
        type="button"
        aria-keyshortcuts="Y"
        onClick={() => game.runs.replaceWith(panel.create, panel.link)}
      >
        {say("replace_yes")}
      </button>
    </>
  );
  return (
    <Panel game={game} title={say("replace")} footer={answers}>
      <p>{say("replace_text", { seed })}</p>
      <ReplaceWarning game={game} />
    </Panel>
  );
}
