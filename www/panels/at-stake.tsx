import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";

/** What replacing the run on the screen would cost. */
export function AtStake({ game }: { game: Game }): VNode {
  const { phase, depth, player, practice } = game.view;
  if (phase === "won") return <p>{say("replace_won")}</p>;
  const blanks = { depth, health: player.health };
  return <p>{practice ? say("replace_practice", blanks) : say("replace_ends", blanks)}</p>;
}
