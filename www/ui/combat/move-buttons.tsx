// The buttons for the player's moves.

import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { handleIntent } from "../../controller/input/intents.ts";
import type { MoveView, Snapshot } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { WearBar } from "../pack/wear-bar.tsx";
import { BarButton } from "../widgets/bar-button.tsx";
import { DamageForecast, StaminaCost } from "./button-costs.tsx";

/**
 * These moves are seldom usable, so they go in the map's corner and not in the bar. Each has its
 * key.
 */
export const CORNER_MOVES: Record<string, string> = { land: "N", rob: "B", fire: "F" };
/**
 * These moves can be useful with no creature near, so having a target does not bring up the combat
 * bar.
 */
export const OUT_OF_COMBAT_MOVES = ["throw", "vault"];
const KEYS = "1234567890QT";
/** This many buttons fit across the narrowest phone. */
const FIRST_ROW_LENGTH = 6;

export const isUsable = (move: MoveView): boolean =>
  move.action !== null || move.targets.length > 0;
const barMoves = (moves: MoveView[]): MoveView[] => moves.filter(({ id }) => !(id in CORNER_MOVES));

/** Whether the bar shows moves: in a fight, or when a creature is within reach. */
export function showsCombatBar({ player, moves }: Snapshot): boolean {
  return (
    player.hunted ||
    barMoves(moves).some(
      ({ id, targets }) => !OUT_OF_COMBAT_MOVES.includes(id) && targets.length > 0,
    )
  );
}

/**
 * Unusable moves keep their places and new ones are added at the end, so no button moves under the
 * thumb.
 */
export function MoveRows({ game }: { game: Game }): VNode {
  const buttons = barMoves(game.view.moves).map((move) => (
    <MoveButton key={move.id} game={game} move={move} />
  ));
  return (
    <>
      {buttons.length > FIRST_ROW_LENGTH && (
        <div class="row moves learnt">{buttons.slice(FIRST_ROW_LENGTH)}</div>
      )}
      <div class="row moves">
        {buttons.slice(0, FIRST_ROW_LENGTH)}
        {buttons.length < FIRST_ROW_LENGTH && <span class="unlearnt" />}
      </div>
    </>
  );
}

export function MoveButton({ game, move }: { game: Game; move: MoveView }): VNode {
  const { moves, player } = game.view;
  const needsConfirm = move.action && game.play.awaitsConfirm(move.action);
  return (
    <BarButton
      figure={move.figure}
      label={move.name}
      ariaLabel={say("move_cost", { name: move.name, stamina: move.stamina })}
      shortcut={CORNER_MOVES[move.id] ?? KEYS[barMoves(moves).indexOf(move)]}
      kind={!isUsable(move) ? "idle" : needsConfirm ? "danger" : undefined}
      pressed={game.aim?.id === move.id}
      onPress={() => handleIntent(game, { type: "pick_move", move })}
      onLongPress={() => game.openPanel({ type: "move", name: move.name })}
    >
      {move.stamina > 0 && <StaminaCost stamina={`${move.stamina}`} />}
      {move.action && <DamageForecast harm={game.play.forecasts.harmOf(move.action)} />}
      {move.wears && <WearBar wear={player[move.wears]?.wear} />}
    </BarButton>
  );
}
