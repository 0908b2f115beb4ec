import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Entry } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Entries } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Gives the goal and the rules of the puzzle at hand. */
export function RulesPanel({ game, entry }: { game: Game; entry: Entry }): VNode {
  return (
    <Panel game={game} title={say("puzzle_rules")} kind="peek" shortcut="Q">
      <Entries entries={[entry]} />
    </Panel>
  );
}
