import type { VNode } from "preact";
import type { MoveView, Snapshot } from "../core.ts";
import type { Game } from "../game/game.ts";
import { isAtHome } from "../game/house.ts";
import { figure, say } from "../page-content.ts";
import { ArtifactButtons } from "./artifacts.tsx";
import { WayIn } from "./house.tsx";
import { Cost, Harm, Tool, Wear } from "./tool.tsx";

/** Moves too seldom usable to hold a place in the bar, with their keys. */
const OCCASIONAL: Record<string, string> = { land: "N", rob: "B", fire: "F" };
/** Moves of the bar that have a use with no creature at hand. */
const ROAMING = ["throw", "vault"];
const KEYS = "1234567890QT";
/** As many as fit across the narrowest phone. */
const FIRST_ROW = 6;

const isUsable = (move: MoveView): boolean => move.action !== null || move.targets.length > 0;
const placed = (moves: MoveView[]): MoveView[] => moves.filter(({ id }) => !(id in OCCASIONAL));

/** Whether the bar holds moves: in a fight, or within reach of a creature that could start one. */
export function isAtBlows({ player, moves }: Snapshot): boolean {
  return (
    player.hunted ||
    placed(moves).some(({ id, targets }) => !ROAMING.includes(id) && targets.length > 0)
  );
}

/** Idle moves keep their places, and so does the first to be learnt, so nothing slides under the thumb. */
export function Moves({ game }: { game: Game }): VNode {
  const buttons = placed(game.view.moves).map((move) => (
    <Move key={move.id} game={game} move={move} />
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

/** What can be done just now and has no button in the bar. It floats in the map's corner. */
export function Openings({ game }: { game: Game }): VNode {
  if (isAtHome(game.view)) return <div class="row openings" hidden />;
  const { moves, actions, player, place, things } = game.view;
  const roaming = isAtBlows(game.view) || place.waystation ? [] : ROAMING;
  // It shows with no target too, or a seized cannon would seem to do nothing.
  const atCannon = things.some(
    ({ kind, done, x, y }) => kind === "cannon" && !done && x === player.x && y === player.y,
  );
  const open = moves.filter(
    (move) =>
      (atCannon && move.id === "fire") ||
      (isUsable(move) && (move.id in OCCASIONAL || roaming.includes(move.id))),
  );
  // The glow's card has it at other times.
  const isBedtime = player.stamina < player.max_stamina || place.waystation !== null;
  const sleep = isBedtime && actions.find(({ action }) => action.type === "sleep");
  return (
    <div class="row openings" hidden={player.asleep}>
      {sleep && (
        <Tool
          figure={figure("asleep")}
          label={say("sleep")}
          shortcut="Z"
          kind={game.play.doubts(sleep.action) ? "danger" : undefined}
          onPress={() => game.attempt(sleep.action)}
        />
      )}
      {open.map((move) => (
        <Move key={move.id} game={game} move={move} />
      ))}
      <ArtifactButtons game={game} />
      <WayIn game={game} />
    </div>
  );
}

function Move({ game, move }: { game: Game; move: MoveView }): VNode {
  const { moves, player } = game.view;
  const doubted = move.action && game.play.doubts(move.action);
  return (
    <Tool
      figure={move.figure}
      label={move.name}
      spoken={say("move_cost", { name: move.name, stamina: move.stamina })}
      shortcut={OCCASIONAL[move.id] ?? KEYS[placed(moves).indexOf(move)]}
      kind={!isUsable(move) ? "idle" : doubted ? "danger" : undefined}
      pressed={game.aim?.id === move.id}
      onPress={() => game.pickMove(move)}
      onHold={() => game.open({ type: "move", name: move.name })}
    >
      {move.stamina > 0 && <Cost stamina={`${move.stamina}`} />}
      {move.action && <Harm game={game} action={move.action} />}
      {move.wears && <Wear wear={player[move.wears]?.wear} />}
    </Tool>
  );
}
