import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { MoveEntry } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Explains one move. A long press on the move's button opens it. */
export function MovePanel({ game, name }: { game: Game; name: string }): VNode {
  const { moves } = useMemo(() => game.play.query({ type: "character" }), [game]);
  return (
    <Panel game={game} title={say("move")} kind="peek">
      <MoveList moves={moves.filter((move) => move.name === name)} />
    </Panel>
  );
}

export function MoveList({ moves }: { moves: MoveEntry[] }): VNode {
  return (
    <ul class="entries">
      {moves.map(({ name, figure: look, text, stamina, percent, locked }) => (
        <li key={name}>
          <InfoRow
            figure={locked === null ? look : { ...look, tint: figure("no_shield").tint }}
            name={name}
            aside={
              percent > 0
                ? say("move_force", { stamina, percent })
                : say("move_stamina", { stamina })
            }
          >
            <span class={locked === null ? undefined : "quiet"}>{text}</span>
            {locked !== null && (
              <span>
                <b>{say("unlock")}</b> {locked}
              </span>
            )}
          </InfoRow>
        </li>
      ))}
    </ul>
  );
}
