import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { MoveEntry } from "../core.ts";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";
import { Plate, Tallies } from "./entries.tsx";
import { Sheet } from "./sheet.tsx";

export function Character({ game }: { game: Game }): VNode {
  const sheet = useMemo(() => game.play.ask({ type: "character" }), [game]);
  const minutes = Math.floor(sheet.seconds_played / 60);
  const clock = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  const locked = sheet.moves.filter((move) => move.locked !== null);
  return (
    <Sheet game={game} title={say("character")} name="character" shortcut="C">
      <h3>{say("this_run")}</h3>
      <Tallies
        counts={[
          [say("health"), `${sheet.health}/${sheet.max_health}`],
          [say("stamina"), `${sheet.stamina}/${sheet.max_stamina}`],
          [say("power"), `${sheet.power}%`],
          [say("kills"), sheet.run_kills],
        ]}
      />
      <h3>{say("all_runs")}</h3>
      <Tallies
        counts={[
          [say("kills"), sheet.kills],
          [say("deaths"), sheet.deaths],
          [say("kills_per_death"), sheet.kills_per_death],
          [say("time_played"), clock.hours > 0 ? say("hours", clock) : say("minutes", clock)],
        ]}
      />
      <h3>{say("moves")}</h3>
      <MoveList moves={sheet.moves.filter((move) => move.locked === null)} />
      {locked.length > 0 && <h3>{say("moves_locked")}</h3>}
      <MoveList moves={locked} />
    </Sheet>
  );
}

/** What a long press on a move's button brings up. */
export function MoveHelp({ game, name }: { game: Game; name: string }): VNode {
  const { moves } = useMemo(() => game.play.ask({ type: "character" }), [game]);
  return (
    <Sheet game={game} title={say("move")} kind="peek">
      <MoveList moves={moves.filter((move) => move.name === name)} />
    </Sheet>
  );
}

function MoveList({ moves }: { moves: MoveEntry[] }): VNode {
  return (
    <ul class="entries">
      {moves.map(({ name, figure: look, text, stamina, percent, locked }) => (
        <li key={name}>
          <Plate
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
          </Plate>
        </li>
      ))}
    </ul>
  );
}
