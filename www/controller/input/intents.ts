import type { Dir, MoveView, Pos } from "../../core/api.ts";
import { puzzleAtHand } from "../../core/snapshot.ts";
import { say } from "../../page-content.ts";
import type { Game } from "../game.ts";
import { targetAt, targetTowards } from "./aim.ts";

/**
 * What the player means by a gesture, a key or a button, with the device left out. What an intent
 * does depends on the state of the game: a tap travels, or picks a target while a move is aimed.
 * A button that always stands for one action calls `Game.attempt` instead.
 */
export type InputIntent =
  | Tap
  /** A swipe or an arrow key. A swipe that is nearly diagonal `isUnclear`. */
  | { type: "step"; dir: Dir; isUnclear?: boolean }
  | { type: "pick_move"; move: MoveView }
  | { type: "examine"; tile: Pos }
  | { type: "look_around" };

interface Tap {
  type: "tap";
  /** The tile of the figure that is drawn under the finger, which may overhang from another. */
  tile: Pos;
  /** The tile that the finger is over. */
  ground: Pos;
  /** A tile's width on the screen, in CSS pixels. */
  tilePixels: number;
  /** It is the second half of a double tap, or moved far enough to be a short swipe. */
  isUnclear: boolean;
}

export function handleIntent(game: Game, intent: InputIntent): void {
  if (game.replay) {
    if (intent.type === "step") game.stepReplay(["east", "south"].includes(intent.dir) ? 1 : -1);
    return;
  }
  // At a puzzle, a guess would turn a crystal back or send the player sliding the wrong way.
  const isAtPuzzle = puzzleAtHand(game.view) && !game.view.player.hunted;
  if ("isUnclear" in intent && intent.isUnclear && isAtPuzzle && !game.play.pendingConfirm) return;
  switch (intent.type) {
    case "tap":
      if (!game.stoppedTravel) tap(game, intent);
      break;
    case "step":
      stepOrAim(game, intent.dir);
      break;
    case "pick_move":
      pickMove(game, intent.move);
      break;
    case "examine":
      examine(game, intent.tile);
      break;
    case "look_around":
      lookAround(game);
      break;
  }
}

function tap(game: Game, { tile, ground, tilePixels }: Tap): void {
  if (!game.aim) {
    const walk = { type: "travel", ...tile } as const;
    // Nothing can be done to scenery, so a tap that has nowhere to walk reads it.
    const isScenery = game.view.things.some(
      ({ kind, x, y }) => kind === "prop" && x === tile.x && y === tile.y,
    );
    if (isScenery && !game.view.player.hunted && !game.play.forecasts.tryPreview(walk))
      examine(game, tile);
    else game.attempt(walk);
    return;
  }
  // A lit target is drawn over any figure, so the ground is tried first.
  const target =
    targetAt(game.aim, ground, Number.POSITIVE_INFINITY) ?? targetAt(game.aim, tile, tilePixels);
  if (target) game.attempt(target.action);
  else game.cancel();
}

function stepOrAim(game: Game, dir: Dir): void {
  const action = game.aim
    ? targetTowards(game.aim, game.view.player, dir)?.action
    : ({ type: "move", dir } as const);
  if (action) game.attempt(action);
}

/** Performs a move that needs no target. For any other move, it starts or stops aiming. */
function pickMove(game: Game, move: MoveView): void {
  // A theft costs nothing, so with one victim there is nothing to aim or to weigh.
  const theft = move.id === "rob" && move.targets.length === 1 ? move.targets[0] : undefined;
  const action = move.action ?? theft?.action;
  if (action) {
    game.aim = null;
    game.attempt(action);
    return;
  }
  const usable = move.targets.length > 0;
  game.aim = usable && game.aim?.id !== move.id ? move : null;
  game.play.setMessage(
    usable ? null : say("move_unusable", { name: move.name, why: move.obstacle ?? move.text }),
  );
}

function examine(game: Game, tile: Pos): void {
  const { entries } = game.play.query({ type: "examine", ...tile });
  game.openPanel({ type: "examine", entries, tile });
}

/** Lists everything in sight, each kind once. */
function lookAround(game: Game): void {
  const { map, creatures, company, things, player } = game.view;
  const companions = company.flatMap(({ at }) => at ?? []);
  const inSight = things.filter(({ x, y }) => map.visible[y * map.width + x]);
  const entries = [...creatures, ...companions, ...inSight, player].flatMap(({ x, y }) =>
    game.play.query({ type: "examine", x, y }).entries.filter((entry) => entry.figure),
  );
  const distinct = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  game.openPanel({ type: "examine", entries: [...distinct.values()], tile: null });
}
