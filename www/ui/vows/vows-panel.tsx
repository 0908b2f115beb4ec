import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Entries } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Lists the vows that this run is under. */
export function VowsPanel({ game }: { game: Game }): VNode {
  const { vows } = useMemo(() => game.play.query({ type: "vows" }), [game]);
  const sworn = vows.filter((vow) => vow.sworn);
  return (
    <Panel game={game} title={say("vows")}>
      <Entries entries={sworn.map(({ name, figure, text }) => ({ name, figure, lines: [text] }))} />
    </Panel>
  );
}
