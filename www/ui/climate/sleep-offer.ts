import type { Game } from "../../controller/game.ts";
import { offered } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { type Offer, readingFirst } from "../widgets/control.ts";

/** Offers sleep when it would send a creature in sight to sleep. The climate panel always does. */
export function sleepOffer(game: Game): Offer | null {
  const sleep = offered(game.view, "sleep");
  const sleeper = game.view.creatures.find(({ would_doze }) => would_doze);
  if (!sleep || !sleeper) return null;
  const told = { name: say("sleep"), text: say("sleep_lulls", { name: sleeper.name }) };
  return {
    ...readingFirst(game, sleep.action, told),
    figure: figure("asleep"),
    label: say("sleep"),
    shortcut: "Z",
    isElsewhere: true,
  };
}
