import type { Game } from "../../controller/game.ts";
import { isAtTheWays, offered } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { doing, type Offer } from "../widgets/control.ts";

/** What can be done on the player's own tile. The pack takes one thing of several, or swaps. */
export function underfootOffers(game: Game): Offer[] {
  const { view } = game;
  const offers = (["take", "descend", "pull"] as const).flatMap((type): Offer[] => {
    const choice = offered(view, type);
    if (!choice) return [];
    const { action } = choice;
    const label = type === "descend" && isAtTheWays(view) ? say("choose_way") : choice.label;
    // A double tap would pull a lever back.
    const once = type === "pull" && !game.play.awaitsConfirm(action);
    const shortcut = type === "descend" ? "G >" : "G";
    const look = { figure: figure(type), label, isWide: true };
    return [{ ...doing(game, action, "primary"), ...look, shortcut, once }];
  });
  const { left_over } = view.pack;
  if (offers.length > 0 || !left_over) return offers;
  return [
    {
      figure: { ...left_over.figure, tint: "currentcolor" },
      label: say("swap"),
      ariaLabel: say("swap_for", { name: left_over.name }),
      shortcut: "G",
      kind: "primary",
      isWide: true,
      isElsewhere: true,
      onPress: () => game.openPanel({ type: "pack", picked: null }),
    },
  ];
}
