import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";

/** Opens the crafting panel, and shows how many recipes can be made now. */
export function CraftButton({ game }: { game: Game }): VNode {
  const count = game.view.actions.filter(({ action }) => action.type === "craft").length;
  return (
    <BarButton
      figure={figure("craft")}
      label={say("craft")}
      ariaLabel={say("craft_count", { count })}
      shortcut="H"
      onPress={() => game.openPanel({ type: "craft", role: null })}
    >
      {count > 0 && <span class="cost ready">{count}</span>}
    </BarButton>
  );
}
