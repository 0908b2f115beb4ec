import type { VNode } from "preact";
import { useEffect, useMemo, useReducer } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { new_run, snapshot } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { useOrigin } from "../new-run/use-origin.ts";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Seed } from "../widgets/seed.tsx";
import { GentleSwitch } from "./gentle-switch.tsx";

const DAY_MS = 86_400_000;

/** Offers the daily run. It refreshes at midnight UTC, when the seed changes. */
export function DailyPanel({ game }: { game: Game }): VNode {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const midnight = setTimeout(refresh, DAY_MS - (Date.now() % DAY_MS));
    return () => clearTimeout(midnight);
  });
  const { seed, tried } = game.saves.daily();
  const originId = useMemo(() => originOfSeed(seed), [seed]);
  const origin = useOrigin(game, originId);
  const underWay = game.runs.ownRun === game.play.run && game.view.seed === seed;
  const answers = (
    <>
      {underWay && (
        <button type="button" class="primary" onClick={() => game.closePanel()}>
          {say("daily_go_on")}
        </button>
      )}
      <button
        type="button"
        class={underWay ? undefined : "primary"}
        aria-keyshortcuts="G"
        onClick={() =>
          game.runs.start(() =>
            new_run({ seed: game.saves.daily().seed, gentle: game.runs.isNextGentle }),
          )
        }
      >
        {tried ? say("daily_restart") : say("daily_start")}
      </button>
    </>
  );
  return (
    <Panel game={game} title={say("daily")} footer={answers}>
      <p class="quiet">
        <Seed seed={seed} />
      </p>
      <p>{say("daily_text")}</p>
      {origin && (
        <InfoRow figure={origin.figure} name={origin.name} aside={say("daily_origin")}>
          <small>{origin.text}</small>
        </InfoRow>
      )}
      {underWay && <p>{say("daily_under_way")}</p>}
      <p class="daily-note">{tried ? say("daily_spent") : say("daily_counts")}</p>
      <GentleSwitch game={game} />
    </Panel>
  );
}

function originOfSeed(seed: string): string {
  const run = new_run({ seed });
  const { origin } = snapshot(run);
  run.free();
  return origin;
}
