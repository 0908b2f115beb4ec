import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { peopleOf } from "./people-buttons.ts";

/** Lists a waystation's people and the adventurers for hire. A tap on one walks to them. */
export function PeoplePanel({ game }: { game: Game }): VNode {
  return (
    <Panel game={game} title={say("people")} name="choices" shortcut="T">
      {peopleOf(game.view).map(({ id, name, figure, x, y }, index) => (
        <ActionButton
          key={id}
          game={game}
          action={{ type: "travel", x, y }}
          shortcut={`${index + 1}`}
          onDone={() => game.closePanel()}
        >
          <InfoRow figure={figure} name={name}>
            <small>{game.play.query({ type: "examine", x, y }).entries[0]?.lines.join(" ")}</small>
          </InfoRow>
        </ActionButton>
      ))}
    </Panel>
  );
}
