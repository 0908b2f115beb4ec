import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import type { Control } from "../widgets/control.ts";

/** Opens the crafting panel, and shows how many recipes can be made now. */
export function craftButton(game: Game): Control {
  const count = game.view.actions.filter(({ action }) => action.type === "craft").length;
  return {
    figure: figure("craft"),
    label: say("craft"),
    ariaLabel: say("craft_count", { count }),
    shortcut: "H",
    badges: count > 0 && <span class="cost ready">{count}</span>,
    onPress: () => game.openPanel({ type: "craft", role: null }),
  };
}
