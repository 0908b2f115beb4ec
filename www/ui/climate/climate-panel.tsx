import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Entries } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Explains the current glow and weather, and offers sleep. */
export function ClimatePanel({ game }: { game: Game }): VNode {
  const { glow, weather, actions } = game.view;
  const sleep = actions.find(({ action }) => action.type === "sleep");
  const entries = [
    { ...glow, lines: [glow.text, glow.outlook, ...(sleep ? [say("sleep_text")] : [])] },
    ...(weather ? [{ ...weather, lines: [weather.text] }] : []),
  ];
  const footer = sleep && (
    <ActionButton game={game} action={sleep.action} shortcut="Z" onDone={() => game.closePanel()}>
      {say("sleep")}
    </ActionButton>
  );
  return (
    <Panel
      game={game}
      title={weather ? say("climate") : say("glow")}
      kind="peek"
      name="climate"
      shortcut="/"
      footer={footer}
    >
      <Entries entries={entries} />
    </Panel>
  );
}
