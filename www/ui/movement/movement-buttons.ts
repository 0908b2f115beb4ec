import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { type Control, doing } from "../widgets/control.ts";

/** Walks towards whatever is unexplored. A tap that stops a walk does not start another. */
export function exploreButton(game: Game): Control {
  return {
    ...doing(game, { type: "explore" }, "main"),
    figure: figure("explore"),
    label: say("explore"),
    shortcut: "X",
    onPress: () => game.stoppedTravel || game.attempt({ type: "explore" }),
  };
}

export function restButton(game: Game): Control {
  const look = { figure: figure("wait"), label: say("rest"), shortcut: "Space ." };
  return { ...doing(game, { type: "wait" }), ...look };
}
