import type { VNode } from "preact";
import { new_run } from "../core.ts";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Sheet } from "./sheet.tsx";

export function Daily({ game }: { game: Game }): VNode {
  const { seed, tried } = game.saves.daily();
  const underWay = game.play.inProgress && game.view.seed === seed;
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
        onClick={() => game.runs.start(() => new_run({ seed }))}
      >
        {tried ? say("daily_restart") : say("daily_start")}
      </button>
    </>
  );
  return (
    <Sheet game={game} title={say("daily")} footer={answers}>
      <p class="quiet">
        {say("seed")} <b class="seed">{seed}</b>
      </p>
      <p>{say("daily_text")}</p>
      {underWay && <p>{say("daily_under_way")}</p>}
      <p class="counts">{tried ? say("daily_spent") : say("daily_counts")}</p>
    </Sheet>
  );
}
