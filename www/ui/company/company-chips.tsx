import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/**
 * A chip for each companion. Only these open its panel, since a tap on the map just walks there.
 */
export function CompanyChips({ game }: { game: Game }): VNode {
  return (
    <>
      {game.view.company.map(({ id, name, figure, health, max_health }, index) => (
        <button
          type="button"
          key={id}
          class="bare chip"
          aria-label={say("companion_chip", { name, health, most: max_health })}
          aria-keyshortcuts={index === 0 ? "," : undefined}
          onClick={() => game.openPanel({ type: "companion", id })}
        >
          <span
            class="tag companion-tag"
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
