import type { VNode } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { new_run } from "../../core/api.ts";
import { say } from "../../page-content.ts";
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
      {underWay && <p>{say("daily_under_way")}</p>}
      <p class="daily-note">{tried ? say("daily_spent") : say("daily_counts")}</p>
      <GentleSwitch game={game} />
    </Panel>
  );
}
