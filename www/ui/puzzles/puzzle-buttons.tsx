import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Figure, Prospect, PuzzleView, Snapshot } from "../../core/api.ts";
import { puzzleAtHand } from "../../core/snapshot.ts";
import { figure } from "../../page-content.ts";
import { showsCombatBar } from "../combat/move-buttons.tsx";
import { BarButton } from "../widgets/bar-button.tsx";

/** The chamber at hand, unless there is a fight. Its card and its buttons then take over the bar. */
export function quietChamber(view: Snapshot): PuzzleView | undefined {
  const puzzle = puzzleAtHand(view);
  return puzzle?.chamber && !showsCombatBar(view) ? puzzle : undefined;
}

/** Show me, and in a chamber Reset and Undo. They go in the bar, or else in the map's corner. */
export function PuzzleButtons({ game, puzzle }: { game: Game; puzzle: PuzzleView }): VNode {
  const { assist, chamber } = puzzle;
  const asks = assist !== null && game.play.awaitsConfirm(assist.action);
  const takeBack = ({ label, action, obstacle }: Prospect, icon: Figure, key: string): VNode => (
    <BarButton
      figure={icon}
      label={label}
      shortcut={key}
      kind={obstacle === null ? undefined : "idle"}
      once
      onPress={() => game.attempt(action)}
    />
  );
  return (
    <>
      {assist && (
        <BarButton
          figure={figure("assist")}
          label={assist.label}
          shortcut="?"
          kind={asks ? "danger" : undefined}
          once={!asks}
          onPress={() => game.stoppedTravel || game.attempt(assist.action)}
        />
      )}
      {chamber && takeBack(chamber.reset, figure("reset"), "R")}
      {chamber && takeBack(chamber.undo, figure("undo"), "U")}
    </>
  );
}
