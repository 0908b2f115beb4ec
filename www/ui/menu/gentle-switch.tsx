import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";

/** Chooses whether the next run is Gentle. It stands beside each button that starts one. */
export function GentleSwitch({ game }: { game: Game }): VNode {
  const isOn = game.runs.isNextGentle;
  return (
    <button
      type="button"
      class="switch gentle"
      role="switch"
      aria-checked={isOn}
      onClick={() => game.runs.setNextGentle(!isOn)}
    >
      <span>
        {say("gentle")} <small>{say("gentle_text")}</small>
      </span>
    </button>
  );
}
