import type { Snapshot } from "../core/api.ts";
import type { HollowpackEvents } from "./types.d.ts";

type Emit = <K extends keyof HollowpackEvents>(type: K, detail: HollowpackEvents[K]) => void;

/** Returns a watcher of snapshots, which tells a host what has changed from one to the next. */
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
    // The same seed may be played again, and its first cave is then news again.
    if (before && turn < before.turn) lastEmitted.clear();
    if (!place.indoors || !lastEmitted.has("section")) {
      emitIfChanged("section", { seed, depth, name: place.name });
    }
    emitIfChanged("vitals", { health, max_health, stamina, max_stamina });
    if (ending && before && !before.ending) emit("end", { seed, depth, turn, won: ending.won });
  };
}
