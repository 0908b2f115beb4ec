import type { Snapshot } from "../core.ts";
import type { HollowpackEvents } from "./types.d.ts";

type Tell = <K extends keyof HollowpackEvents>(type: K, detail: HollowpackEvents[K]) => void;

/** Returns a watcher of snapshots, which tells a host what has changed from one to the next. */
export function herald(tell: Tell): (view: Snapshot) => void {
  const told = new Map<string, string>();
  const tellIfNew: Tell = (type, detail) => {
    const text = JSON.stringify(detail);
    if (told.get(type) === text) return;
    told.set(type, text);
    tell(type, detail);
  };
  let last: Snapshot | null = null;
  return (view) => {
    const before = last;
    if (view === before) return;
    last = view;
    const { seed, depth, turn, place, ending } = view;
    const { health, max_health, stamina, max_stamina } = view.player;
    // The same seed may be played again, and its first cave is then news again.
    if (before && turn < before.turn) told.clear();
    if (!place.indoors || !told.has("section")) {
      tellIfNew("section", { seed, depth, name: place.name });
    }
    tellIfNew("vitals", { health, max_health, stamina, max_stamina });
    if (ending && before && !before.ending) tell("end", { seed, depth, turn, won: ending.won });
  };
}
