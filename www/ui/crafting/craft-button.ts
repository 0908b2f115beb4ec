import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import type { Control } from "../widgets/control.ts";

export function craftButton(game: Game): Control {
  return {
    figure: figure("craft"),
    label: say("craft"),
    shortcut: "H",
    onPress: () => game.openPanel({ type: "craft", role: null }),
  };
}
