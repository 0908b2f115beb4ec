import { afterPaint } from "../browser/after-paint.ts";
import type { Game } from "../controller/game.ts";
import type { Place, Snapshot } from "../core/api.ts";
import { Sound } from "./sound.ts";

/** Plays the sounds of `game` until `signal` aborts. */
export function connectSound(game: Game, signal: AbortSignal): void {
  const sound = new Sound(game.saves, signal);
  game.addListener({
    turnPlayed: (view, events) => afterPaint(() => sound.playEvents(events, view.player)),
    interrupted: () => sound.noteInput(),
    commandPlayed: (view, events) => sound.playEvents(events, view.player),
    changed: () => sound.setPlace(game.crashed ? null : heardPlace(game.view)),
  });
}

/** Between caves the player hears their own fire, and not the cave that they have left. */
function heardPlace({ place, home }: Snapshot): Place {
  return home ? { ...place, indoors: true } : place;
}
