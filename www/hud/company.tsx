import type { VNode } from "preact";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";

/** Only these open a companion's card, so that on the map a tap on one just walks there. */
export function Company({ game }: { game: Game }): VNode {
  return (
    <>
      {game.view.company.map(({ id, name, figure, health, max_health }, index) => (
        <button
          type="button"
          key={id}
          class="bare chip"
          aria-label={say("companion_chip", { name, health, most: max_health })}
          aria-keyshortcuts={index === 0 ? "," : undefined}
          onClick={() => game.open({ type: "companion", id })}
        >
          <span
            class="tag friend"
            data-low={health <= max_health / 3}
            style={{ "--left": `${(100 * health) / max_health}%` }}
          >
            <Icon figure={figure} />
            {health}
          </span>
        </button>
      ))}
    </>
  );
}
