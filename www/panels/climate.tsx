import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Entries } from "./entries.tsx";
import { Sheet } from "./sheet.tsx";

export function ClimateCard({ game }: { game: Game }): VNode {
  const { glow, weather } = game.view;
  const entries = [
    { ...glow, lines: [glow.text, glow.outlook] },
    ...(weather ? [{ ...weather, lines: [weather.text] }] : []),
  ];
  return (
    <Sheet game={game} title={weather ? say("climate") : say("glow")} kind="peek" shortcut="/">
      <Entries entries={entries} />
    </Sheet>
  );
}
