import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../game/game.ts";
import { Paragraphs } from "../hud/messages.tsx";
import { say } from "../page-content.ts";
import { Sheet } from "./sheet.tsx";

export function Log({ game }: { game: Game }): VNode {
  const { lines } = useMemo(() => game.play.ask({ type: "log" }), [game]);
  return (
    <Sheet game={game} title={say("log")} name="log" shortcut="L">
      <div>
        <Paragraphs lines={lines} since={0} />
      </div>
    </Sheet>
  );
}
