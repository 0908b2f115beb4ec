import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Panel } from "../widgets/panel.tsx";
import { LogParagraphs } from "./log-paragraphs.tsx";

/** Shows the whole log. */
export function LogPanel({ game }: { game: Game }): VNode {
  const { lines } = useMemo(() => game.play.query({ type: "log" }), [game]);
  return (
    <Panel game={game} title={say("log")} name="log" shortcut="L">
      <div>
        <LogParagraphs lines={lines} since={0} />
      </div>
    </Panel>
  );
}
