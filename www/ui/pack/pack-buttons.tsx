// The bar's buttons for opening the pack and for eating from it.

import type { Game } from "../../controller/game.ts";
import { itemsBySlot, mealAction } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { type Control, doing } from "../widgets/control.ts";

export function packButton(game: Game): Control {
  const { used_slots, slots } = game.view.pack;
  return {
    figure: figure("pack"),
    label: say("pack"),
    ariaLabel: say("pack_count", { used: used_slots, slots }),
    shortcut: "I",
    badges: <span class="cost quiet">{used_slots}</span>,
    onPress: () => game.openPanel({ type: "pack", picked: null }),
  };
}

export function eatButton(game: Game): Control {
  const { pack } = game.view;
  const meal = pack.best_meal === null ? undefined : itemsBySlot(pack)[pack.best_meal];
  const look = {
    figure: meal?.figure ?? figure("eat"),
    label: pack.meals > 0 ? say("eat_count", { meals: pack.meals }) : say("eat"),
    shortcut: "E",
  };
  const eat = mealAction(game.view);
  if (eat) return { ...look, ...doing(game, eat) };
  const why = pack.meals > 0 ? say("no_appetite") : (pack.no_meal ?? say("no_meal"));
  return { ...look, kind: "idle", onPress: () => game.showMessage(why) };
}
