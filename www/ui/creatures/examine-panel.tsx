import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { PanelState } from "../../controller/panel-state.ts";
import { say } from "../../page-content.ts";
import { Entries } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

interface ExaminePanelProps {
  game: Game;
  panel: Extract<PanelState, { type: "examine" }>;
}

/** Describes the creatures and things on one tile, or all that are in sight. */
export function ExaminePanel({ game, panel }: ExaminePanelProps): VNode {
  return (
    <Panel game={game} title={panel.tile ? say("look") : say("in_sight")} kind="peek" shortcut="V">
      <Entries entries={panel.entries} foldsLong />
    </Panel>
  );
}
