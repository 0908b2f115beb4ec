import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Panel } from "../widgets/panel.tsx";

/** Stops play when another tab has saved since this one did. */
export function StaleSavePanel({ game }: { game: Game }): VNode {
  const reload = (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {say("reload")}
    </button>
  );
  return (
    <Panel game={game} title={say("stale")} kind="alarm" footer={reload}>
      <p>{say("stale_text")}</p>
    </Panel>
  );
}
