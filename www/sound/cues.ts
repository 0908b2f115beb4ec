import sounds from "virtual:page/sounds";
import type { GameEvent } from "../core.ts";
import type { Voice } from "./voice.ts";

export interface Cue extends Voice {
  buzz?: number[];
  faint?: boolean;
}

/** Any more in one turn, and none can be told apart. */
const MOST_AT_ONCE = 4;

export const ALL_CUES: Cue[] = [...Object.values(sounds.player), ...Object.values(sounds.events)];

/** What a turn sounds like: its loudest cues, each once, in order, with the event behind it. */
export function cuesOf(events: GameEvent[]): [Cue, GameEvent][] {
  const found = new Map<Cue, GameEvent>();
  for (const event of events) {
    const isPlayers = "who" in event && event.who === 0;
    const cue = (isPlayers && sounds.player[event.type]) || sounds.events[event.type];
    if (cue && !found.has(cue)) found.set(cue, event);
  }
  const loudest = [...found.keys()].sort((a, b) => b.volume - a.volume);
  const plain = loudest.filter((cue) => !cue.faint).slice(0, MOST_AT_ONCE);
  const kept = plain.length > 0 ? plain : loudest.slice(0, 1);
  return [...found].filter(([cue]) => kept.includes(cue));
}
