import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Entries } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Names what hangs on the wall at home. */
export function KeepsakesPanel({ game }: { game: Game }): VNode | null {
  const { home } = game.view;
  if (!home) return null;
  return (
    <Panel game={game} title={say("keepsakes")}>
      <Entries entries={[...home.trophies, ...home.catch]} />
    </Panel>
  );
}
