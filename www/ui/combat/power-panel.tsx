import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Action } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Lists every power level, because stepping through one to reach another could cost a turn. */
export function PowerPanel({ game }: { game: Game }): VNode {
  const { power, hunted } = game.view.player;
  return (
    <Panel
      game={game}
      title={hunted ? say("power_hunted") : say("power")}
      kind="peek"
      name="power"
      shortcut="P"
    >
      {power.stops.map(({ level, name, figure, text }, index) => {
        const action: Action = { type: "power", level };
        const choose = (): void => {
          if (level === power.level || game.attempt(action)) game.closePanel();
        };
        return (
          <button
            type="button"
            key={level}
            class={game.play.awaitsConfirm(action) ? "option danger" : "option"}
            aria-pressed={level === power.level}
            aria-keyshortcuts={`${index + 1}`}
            onClick={choose}
          >
            <InfoRow figure={figure} name={name} aside={say("power_damage", { level })}>
              <small>{text}</small>
            </InfoRow>
          </button>
        );
      })}
    </Panel>
  );
}
