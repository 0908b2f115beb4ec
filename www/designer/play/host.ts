import { loadCore, new_run, type Run } from "../../core.ts";
import type { Visit } from "../../game/link.ts";
import { mountGame } from "../../mount.tsx";
import type { Floor } from "../sheet/sheet.ts";

const SAVE_KEY = "drawn";
const WHICH = "drawn-which";

/**
 * Plays a dungeon in the real game, or throws the core's reason why not. The tab keeps one drawn
 * run, and resumes it only for the same `mark`. With none, it starts afresh.
 */
export async function hostDungeon(
  root: HTMLElement,
  floors: Floor[],
  way: Visit["way"],
  mark: string | null,
): Promise<() => void> {
  await loadCore();
  const begin = (): Run => new_run({ dungeon: floors });
  let first: Run | null = begin();
  keepSavesInTab(mark);
  const visit: Visit = {
    name: (floors[0]?.dungeon ?? "").slice(0, 80),
    way,
    begin() {
      const run = first ?? begin();
      first = null;
      return run;
    },
  };
  return mountGame(root, {
    saveKey: SAVE_KEY,
    keyboard: document,
    inWords: false,
    address: location.origin + location.pathname,
    link: null,
    forgetLink: () => {},
    visit,
  });
}

/**
 * A drawn run's save holds its whole dungeon. In localStorage a large one would use up the room
 * that the visitor's own run needs, whatever its key, so the game is given sessionStorage instead.
 */
function keepSavesInTab(mark: string | null): void {
  Object.defineProperty(window, "localStorage", { configurable: true, get: () => sessionStorage });
  try {
    if (mark !== null && sessionStorage.getItem(WHICH) === mark) return;
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(`${SAVE_KEY}:`));
    for (const key of keys) sessionStorage.removeItem(key);
    sessionStorage.setItem(WHICH, mark ?? "");
  } catch {
    // The game finds storage blocked too, and says so.
  }
}
