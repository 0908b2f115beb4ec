import type { VNode } from "preact";
import type { Action } from "../core.ts";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Plate } from "./entries.tsx";
import { Sheet } from "./sheet.tsx";

/** Every stop at once, since passing through one to reach another could cost a turn. */
export function Power({ game }: { game: Game }): VNode {
  const { power, hunted } = game.view.player;
  return (
    <Sheet
      game={game}
      title={hunted ? say("power_hunted") : say("power")}
      kind="peek"
      name="power"
      shortcut="P"
    >
      {power.stops.map(({ level, name, figure, text }, index) => {
        const action: Action = { type: "power", level };
        const choose = (): void => {
          if (level === power.level || game.attempt(action)) game.open(null);
        };
        return (
          <button
            type="button"
            key={level}
            class={game.play.doubts(action) ? "stop danger" : "stop"}
            aria-pressed={level === power.level}
            aria-keyshortcuts={`${index + 1}`}
            onClick={choose}
          >
            <Plate figure={figure} name={name} aside={say("power_damage", { level })}>
              <small>{text}</small>
            </Plate>
          </button>
        );
      })}
    </Sheet>
  );
}
