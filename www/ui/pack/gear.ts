import type { Game } from "../../controller/game.ts";
import type { Gear } from "../../core/api.ts";
import { itemsBySlot } from "../../core/snapshot.ts";

export const GEAR: Gear[] = ["weapon", "shield", "armour", "lamp", "mattock", "rod"];

/** Shows a piece of gear. With none equipped, it leads to a spare or to crafting one. */
export function showGear(game: Game, gear: Gear): void {
  const { player, pack } = game.view;
  const spare = itemsBySlot(pack).findIndex(({ role }) => role === gear);
  if (player[gear]) game.openPanel({ type: "pack", picked: { gear } });
  else if (spare >= 0) game.openPanel({ type: "pack", picked: { slot: spare } });
  else game.openPanel({ type: "craft", role: gear });
}
