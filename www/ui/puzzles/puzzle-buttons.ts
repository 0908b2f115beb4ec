import type { Game } from "../../controller/game.ts";
import type { Figure, Prospect, PuzzleView, Snapshot } from "../../core/api.ts";
import { puzzleAtHand } from "../../core/snapshot.ts";
import { figure } from "../../page-content.ts";
import { doing, type Offer } from "../widgets/control.ts";

/** The chamber at hand, unless there is a fight. Its card and its buttons then take over the bar. */
export function quietChamber(view: Snapshot): PuzzleView | undefined {
  const puzzle = puzzleAtHand(view);
  return puzzle?.chamber && !view.player.hunted ? puzzle : undefined;
}

export function assistButton(game: Game, { assist }: PuzzleView): Offer | null {
  return (
    assist && {
      ...doing(game, assist.action),
      figure: figure("assist"),
      label: assist.label,
      shortcut: "?",
      once: !game.play.awaitsConfirm(assist.action),
      onPress: () => game.stoppedTravel || game.attempt(assist.action),
    }
  );
}

/** A chamber's Reset and Undo. */
export function takeBackButtons(game: Game, { chamber }: PuzzleView): Offer[] {
  const button = (
    { label, action, obstacle }: Prospect,
    icon: Figure,
    shortcut: string,
  ): Offer => ({
    ...doing(game, action, obstacle === null ? undefined : "idle"),
    figure: icon,
    label,
    shortcut,
    once: true,
  });
  if (!chamber) return [];
  return [button(chamber.reset, figure("reset"), "R"), button(chamber.undo, figure("undo"), "U")];
}
