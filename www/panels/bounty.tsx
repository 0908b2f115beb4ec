import type { VNode } from "preact";
import type { BountyView } from "../core.ts";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Plate } from "./entries.tsx";
import { Deed, Sheet } from "./sheet.tsx";

export function BountyCard({ game, bounty }: { game: Game; bounty: BountyView }): VNode {
  const way = bounty.sign && (
    <Deed
      game={game}
      action={{ type: "travel", ...bounty.sign }}
      shortcut="G"
      primary
      onDone={() => game.open(null)}
    >
      {say("to_the_sign")}
    </Deed>
  );
  return (
    <Sheet game={game} title={say("bounty")} kind="peek" name="bounty" shortcut="\" footer={way}>
      <Plate figure={bounty.figure} name={bounty.text} />
    </Sheet>
  );
}
