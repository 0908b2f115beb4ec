import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Entries } from "./entries.tsx";
import { Deed, Sheet } from "./sheet.tsx";

export function ClimateCard({ game }: { game: Game }): VNode {
  const { glow, weather, actions } = game.view;
  const entries = [
    { ...glow, lines: [glow.text, glow.outlook] },
    ...(weather ? [{ ...weather, lines: [weather.text] }] : []),
  ];
  const sleep = actions.find(({ action }) => action.type === "sleep");
  const footer = sleep && (
    <Deed game={game} action={sleep.action} shortcut="Z" onDone={() => game.open(null)}>
      {say("sleep")}
    </Deed>
  );
  return (
    <Sheet
      game={game}
      title={weather ? say("climate") : say("glow")}
      kind="peek"
      name="climate"
      shortcut="/"
      footer={footer}
    >
      <Entries entries={entries} />
    </Sheet>
  );
}
