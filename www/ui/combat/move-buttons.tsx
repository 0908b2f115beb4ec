// The buttons for the player's moves.

import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { handleIntent } from "../../controller/input/intents.ts";
import type { MoveView, Pos, Snapshot } from "../../core/api.ts";
import { isUsable, stepFrom } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { WearBar } from "../pack/wear-bar.tsx";
import type { Control, Offer } from "../widgets/control.ts";
import { Icon } from "../widgets/icon.tsx";

/** These moves are seldom usable, so they are offered in the corner. Each has its key. */
const CORNER_MOVES: Record<string, string> = { fire: "F", rob: "B", land: "N" };

/** Whether the bar shows the carried moves: in a fight, or when one of them has a use outside it. */
export function showsMoves(view: Snapshot): boolean {
  const hasUse = ({ id, place, targets }: MoveView): boolean =>
    place !== null && targets.some((target) => id !== "vault" || isWorthALeap(view, target));
  return view.player.hunted || view.moves.some(hasUse);
}

/** Open ground can always be vaulted, which is no reason to bring up the moves. */
function isWorthALeap(view: Snapshot, landing: Pos): boolean {
  const { player, actions, things, creatures, clouds } = view;
  const isBetween = ({ x, y }: Pos): boolean =>
    2 * x === player.x + landing.x && 2 * y === player.y + landing.y;
  return (
    [...creatures, ...clouds].some(isBetween) ||
    things.some((thing) => thing.kind === "trap" && !thing.done && isBetween(thing)) ||
    !actions.some(({ action }) => action.type === "move" && isBetween(stepFrom(player, action.dir)))
  );
}

export function moveOffers(game: Game): Offer[] {
  return Object.keys(CORNER_MOVES).flatMap((id) => {
    const move = game.view.moves.find((one) => one.id === id);
    // A manned cannon shows its move even with no target, or seizing it would seem to do nothing.
    if (!move || !(move.manned || isUsable(move))) return [];
    return { ...moveButton(game, move), text: move.text };
  });
}

export function moveButton(game: Game, move: MoveView): Control {
  const { id, name, stamina, place, stops, wears, action } = move;
  const needsConfirm = action && game.play.awaitsConfirm(action);
  return {
    figure: move.figure,
    label: name,
    ariaLabel: say("move_cost", { name, stamina }),
    shortcut: place === null ? (CORNER_MOVES[id] ?? "T") : `${place + 1}`,
    kind: !isUsable(move) ? "idle" : needsConfirm ? "danger" : undefined,
    pressed: game.aim?.id === id,
    harm: leastHarm(game, move),
    badges: (
      <>
        {stamina > 0 && <StaminaCost stamina={`${stamina}`} />}
        {stops !== null && <b class="stops">{stops}</b>}
        {wears && <WearBar wear={game.view.player[wears]?.wear} />}
      </>
    ),
    onPress: () => handleIntent(game, { type: "pick_move", move }),
    onLongPress: () => game.openPanel({ type: "move", name }),
  };
}

/** An aimed move shows what its best target would cost. Once it is aimed, each target shows its own. */
function leastHarm({ play, view }: Game, { id, action, targets }: MoveView): number | null {
  const actions = action ? [action] : targets.map((target) => target.action);
  const harms = actions.flatMap((one) => play.forecasts.harmOf(one) ?? []);
  if (harms.length === 0) return null;
  // Landing takes no turn, so it escapes nothing.
  const isAnswer = view.player.incoming > 0 && id !== "land";
  return Math.min(...harms) || (isAnswer ? 0 : null);
}

export function StaminaCost({ stamina }: { stamina: string }): VNode {
  return (
    <span class="cost">
      <Icon figure={figure("stamina")} />
      {stamina}
    </span>
  );
}
