import type { Snapshot } from "../core/api.ts";
import type { HollowpackEvents } from "./types.d.ts";

type Emit = <K extends keyof HollowpackEvents>(type: K, detail: HollowpackEvents[K]) => void;

/**
 * Returns a function that compares each snapshot with the last, and emits the host's events for it.
 */
export function hostEventEmitter(emit: Emit): (view: Snapshot) => void {
  const lastEmitted = new Map<string, string>();
  const emitIfChanged: Emit = (type, detail) => {
    const text = JSON.stringify(detail);
    if (lastEmitted.get(type) === text) return;
    lastEmitted.set(type, text);
    emit(type, detail);
  };
  let last: Snapshot | null = null;
  return (view) => {
    const before = last;
    if (view === before) return;
    last = view;
    const { seed, depth, turn, place, ending } = view;
    const { health, max_health, stamina, max_stamina } = view.player;
    // A lower turn means a new run.
    // It may have the same seed, and its events must still be emitted.
    if (before && turn < before.turn) lastEmitted.clear();
    if (!place.indoors || !lastEmitted.has("section")) {
      emitIfChanged("section", { seed, depth, name: place.name });
    }
    emitIfChanged("vitals", { health, max_health, stamina, max_stamina });
    if (ending && before && !before.ending) emit("end", { seed, depth, turn, won: ending.won });
  };
}
