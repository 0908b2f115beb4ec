import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { handleIntent } from "../../controller/input/intents.ts";
import type { MoveView, Snapshot } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { WearBar } from "../pack/wear-bar.tsx";
import { BarButton } from "../widgets/bar-button.tsx";
import { DamageForecast, StaminaCost } from "./button-costs.tsx";

/** Moves too seldom usable to hold a place in the bar, with their keys. */
export const CORNER_MOVES: Record<string, string> = { land: "N", rob: "B", fire: "F" };
/** Moves of the bar that have a use with no creature at hand. */
export const OUT_OF_COMBAT_MOVES = ["throw", "vault"];
const KEYS = "1234567890QT";
/** As many as fit across the narrowest phone. */
const FIRST_ROW = 6;

export const isUsable = (move: MoveView): boolean =>
  move.action !== null || move.targets.length > 0;
const barMoves = (moves: MoveView[]): MoveView[] => moves.filter(({ id }) => !(id in CORNER_MOVES));

/** Whether the bar holds moves: in a fight, or within reach of a creature that could start one. */
export function showsCombatBar({ player, moves }: Snapshot): boolean {
  return (
    player.hunted ||
    barMoves(moves).some(
      ({ id, targets }) => !OUT_OF_COMBAT_MOVES.includes(id) && targets.length > 0,
    )
  );
}

/** Idle moves keep their places, and so does the first to be learnt, so nothing slides under the thumb. */
export function MoveRows({ game }: { game: Game }): VNode {
  const buttons = barMoves(game.view.moves).map((move) => (
    <MoveButton key={move.id} game={game} move={move} />
  ));
  return (
    <>
      {buttons.length > FIRST_ROW && <div class="row moves learnt">{buttons.slice(FIRST_ROW)}</div>}
      <div class="row moves">
        {buttons.slice(0, FIRST_ROW)}
        {buttons.length < FIRST_ROW && <span class="unlearnt" />}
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
      {move.action && <DamageForecast game={game} action={move.action} />}
      {move.wears && <WearBar wear={player[move.wears]?.wear} />}
    </BarButton>
  );
}
