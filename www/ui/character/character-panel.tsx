import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { KnownMoves } from "../combat/move-panel.tsx";
import { useOrigin } from "../new-run/use-origin.ts";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Stats } from "./stats.tsx";

/** Shows the statistics of the run and the profile, and every move, learnt or locked. */
export function CharacterPanel({ game }: { game: Game }): VNode {
  const stats = useMemo(() => game.play.query({ type: "character" }), [game]);
  const origin = useOrigin(game);
  const short = stats.short_records;
  return (
    <Panel game={game} title={say("character")} name="character" shortcut="C">
      <h3>{say("this_run")}</h3>
      {origin && (
        <InfoRow figure={origin.figure} name={origin.name}>
          <small>{origin.text}</small>
        </InfoRow>
      )}
      <Stats
        counts={[
          [say("health"), `${stats.health}/${stats.max_health}`],
          [say("stamina"), `${stats.stamina}/${stats.max_stamina}`],
          [say("power"), `${stats.power}%`],
          [say("kills"), stats.run_kills],
        ]}
      />
      <h3>{short.runs > 0 ? say("full_descents") : say("all_runs")}</h3>
      <Stats
        counts={[
          [say("kills"), stats.kills],
          [say("deaths"), stats.deaths],
          [say("kills_per_death"), stats.kills_per_death],
          [say("time_played"), duration(stats.seconds_played)],
        ]}
      />
      {short.runs > 0 && (
        <>
          <h3>{say("short_descents")}</h3>
          <Stats
            counts={[
              [say("runs"), short.runs],
              [say("wins"), short.wins],
              [say("kills"), short.kills],
              [say("time_played"), duration(short.seconds)],
            ]}
          />
        </>
      )}
      <KnownMoves game={game} />
    </Panel>
  );
}

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const clock = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  return clock.hours > 0 ? say("hours", clock) : say("minutes", clock);
}
