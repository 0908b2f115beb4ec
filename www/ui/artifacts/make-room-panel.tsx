import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Panel } from "../widgets/panel.tsx";
import { HeldArtifacts } from "./artifacts-page.tsx";

/** Sets an Artifact on offer beside those that could be broken to make room for it. */
export function MakeRoomPanel({ game, index }: { game: Game; index: number }): VNode | null {
  const wanted = game.view.offer[index];
  if (!wanted) return null;
  return (
    <Panel game={game} title={say("break_which")} name="on-artifacts">
      <p class="aside">
        <b>{say("room_for", { name: wanted.name })}</b> {wanted.summary}
      </p>
      <HeldArtifacts game={game} isShort incoming={wanted} />
    </Panel>
  );
}
