import type { VNode } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { new_run } from "../core.ts";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Seed } from "./seed.tsx";
import { Sheet } from "./sheet.tsx";

const DAY_MS = 86_400_000;

export function Daily({ game }: { game: Game }): VNode {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const midnight = setTimeout(refresh, DAY_MS - (Date.now() % DAY_MS));
    return () => clearTimeout(midnight);
  });
  const { seed, tried } = game.saves.daily();
  const underWay = game.runs.own === game.play.run && game.view.seed === seed;
  const answers = (
    <>
      {underWay && (
        <button type="button" class="primary" onClick={() => game.open(null)}>
          {say("daily_go_on")}
        </button>
      )}
      <button
        type="button"
        class={underWay ? undefined : "primary"}
        aria-keyshortcuts="G"
        onClick={() => game.runs.start(() => new_run({ seed: game.saves.daily().seed }))}
      >
        {tried ? say("daily_restart") : say("daily_start")}
      </button>
    </>
  );
  return (
    <Sheet game={game} title={say("daily")} footer={answers}>
      <p class="quiet">
        <Seed seed={seed} />
      </p>
      <p>{say("daily_text")}</p>
      {underWay && <p>{say("daily_under_way")}</p>}
      <p class="counts">{tried ? say("daily_spent") : say("daily_counts")}</p>
    </Sheet>
  );
}
