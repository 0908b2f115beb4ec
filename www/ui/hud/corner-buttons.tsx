import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { puzzleAtHand } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { ArtifactButtons } from "../artifacts/artifact-buttons.tsx";
import {
  CORNER_MOVES,
  isUsable,
  MoveButton,
  OUT_OF_COMBAT_MOVES,
  showsCombatBar,
} from "../combat/move-buttons.tsx";
import { HouseCornerButton } from "../house/house-buttons.tsx";
import { PuzzleButtons, quietChamber } from "../puzzles/puzzle-buttons.tsx";
import { BarButton } from "../widgets/bar-button.tsx";

/**
 * The buttons that float in the map's corner, for what can be done just now and has no place in the
 * bar.
 */
export function CornerButtons({ game }: { game: Game }): VNode {
  if (game.view.place.at_home) return <div class="row corner-buttons" hidden />;
  const { moves, actions, player, place } = game.view;
  const outOfCombat = showsCombatBar(game.view) || place.waystation ? [] : OUT_OF_COMBAT_MOVES;

  // A manned cannon shows its move even with no target, or seizing it would seem to do nothing.
  const open = moves.filter(
    (move) =>
      move.manned || (isUsable(move) && (move.id in CORNER_MOVES || outOfCombat.includes(move.id))),
  );
  // At other times, sleep is offered only in the climate panel.
  const offersSleep = player.stamina < player.max_stamina || place.waystation !== null;
  const sleep = offersSleep && actions.find(({ action }) => action.type === "sleep");
  // Nothing covers a board, unless there is a fight on it.
  const [puzzle, isOnBoard] = [puzzleAtHand(game.view), !!quietChamber(game.view)];
  return (
    <div class="row corner-buttons" hidden={player.asleep || isOnBoard}>
      {puzzle && !isOnBoard && <PuzzleButtons game={game} puzzle={puzzle} />}
      {sleep && (
        <BarButton
          figure={figure("asleep")}
          label={say("sleep")}
          shortcut="Z"
          kind={game.play.awaitsConfirm(sleep.action) ? "danger" : undefined}
          onPress={() => game.attempt(sleep.action)}
        />
      )}
      {open.map((move) => (
        <MoveButton key={move.id} game={game} move={move} />
      ))}
      <ArtifactButtons game={game} />
      <HouseCornerButton game={game} />
    </div>
  );
}
