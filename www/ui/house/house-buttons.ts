// The house's buttons in the bar, and what it lends in a siege.

import type { Game } from "../../controller/game.ts";
import { canGrow } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { type Control, doing, type Offer, readingFirst } from "../widgets/control.ts";

/** Climbs into the house. With no house yet, it offers one that can be paid for. */
export function houseButton(game: Game): Control | null {
  const { pack, place } = game.view;
  const { climb, growth } = pack;
  if (place.indoors) return null;
  if (climb) {
    const kind = climb.obstacle ? "idle" : canGrow(pack) ? "charged" : undefined;
    const look = { figure: figure("house"), label: climb.label, shortcut: "Y" };
    return { ...doing(game, climb.action, kind), ...look };
  }
  if (!growth || !canGrow(pack)) return null;
  return {
    figure: growth.figure,
    label: say("grow"),
    shortcut: "Y",
    kind: "charged",
    onPress: () => game.openPanel({ type: "house" }),
  };
}

/** Leaves the house once a siege is over. */
export function climbOutButton(game: Game): Control | null {
  const { climb } = game.view.pack;
  if (!game.view.place.indoors || !climb || climb.obstacle) return null;
  const look = { figure: figure("climb_out"), label: climb.label, shortcut: "Y" };
  return { ...doing(game, climb.action, "main"), ...look };
}

/** The actions that structures lend in a siege. Each works once. */
export function lentOffers(game: Game): Offer[] {
  return game.view.lent.map(({ figure, text, order: { action, label } }, index) => ({
    ...readingFirst(game, action, { name: label, text }, "charged"),
    figure,
    label,
    shortcut: `Shift+${(index + 1) % 10}`,
  }));
}
