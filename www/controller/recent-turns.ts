import type { GameEvent, Line, Snapshot } from "../core/api.ts";
import type { Forecasts } from "./forecasts.ts";

/** The death screen plays this many turns again. */
const TURNS_KEPT = 10;

/** The state in which a turn left the game, and what happened on the way there. */
export interface PlayedTurn {
  view: Snapshot;
  events: GameEvent[];
  lines: Line[];
  forecasts: Forecasts;
}

/**
 * Remembers the last few turns, and the state before the first of them. It holds the objects that
 * were made to show each turn, so recording copies nothing.
 */
export class RecentTurns {
  readonly turns: PlayedTurn[] = [];

  /** An action that took no turn joins the turn before it. */
  record(turn: PlayedTurn): void {
    const last = this.turns.at(-1);
    // The core does not count the turn in which the player dies.
    if (last?.view.turn === turn.view.turn && turn.view.phase !== "dead") {
      const [events, lines] = [
        [...last.events, ...turn.events],
        [...last.lines, ...turn.lines],
      ];
      this.turns[this.turns.length - 1] = { ...turn, events, lines };
    } else if (this.turns.push(turn) > TURNS_KEPT + 1) this.turns.shift();
  }
}
