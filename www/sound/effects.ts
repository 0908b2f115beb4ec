// Picks the sound effects for a turn, from content/page/sounds.toml.

import sounds from "virtual:page/sounds";
import type { GameEvent } from "../core/api.ts";
import type { Voice } from "./voice.ts";

export interface SoundEffect extends Voice {
  buzz?: number[];
  faint?: boolean;
}

/** More effects than this in one turn could not be told apart. */
const MAX_AT_ONCE = 4;

export const ALL_EFFECTS: SoundEffect[] = [
  ...Object.values(sounds.player),
  ...Object.values(sounds.events),
];

/** Returns the turn's loudest effects, each once and in order, with the event that caused it. */
export function effectsFor(events: GameEvent[]): [SoundEffect, GameEvent][] {
  const found = new Map<SoundEffect, GameEvent>();
  for (const event of events) {
    const isPlayers = "who" in event && event.who === 0;
    const effect = (isPlayers && sounds.player[event.type]) || sounds.events[event.type];
    if (effect && !found.has(effect)) found.set(effect, event);
  }
  const loudest = [...found.keys()].sort((a, b) => b.volume - a.volume);
  const plain = loudest.filter((effect) => !effect.faint).slice(0, MAX_AT_ONCE);
  const kept = plain.length > 0 ? plain : loudest.slice(0, 1);
  return [...found].filter(([effect]) => kept.includes(effect));
}
