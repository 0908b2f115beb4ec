import { mountGame } from "../../app/mount.tsx";
import { unlessBlocked } from "../../browser/session-storage.ts";
import type { DrawnDungeon } from "../../controller/launch-options.ts";
import { loadCore, new_run, type Run } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import type { Floor } from "../sheet/sheet.ts";

/**
 * A drawn run's save holds its whole dungeon. In localStorage a large one would use up the room
 * that the player's own run needs, so it goes in sessionStorage.
 */
const SAVE_KEY = "drawn";
const FINGERPRINT_KEY = "drawn-which";

/**
 * Plays a dungeon in the real game, or throws the core's reason why not. The tab keeps one drawn
 * run, and resumes it only for the same `fingerprint`. With null, it always starts afresh.
 */
export async function mountDungeon(
  root: HTMLElement,
  floors: Floor[],
  exit: DrawnDungeon["exit"],
  fingerprint: string | null,
): Promise<() => void> {
  await loadCore().catch(() => {
    throw new Error(say("cannot_load_game"));
  });
  const begin = (): Run => new_run({ dungeon: floors });
  let first: Run | null = begin();
  forgetOtherDungeon(fingerprint);
  const dungeon: DrawnDungeon = {
    name: (floors[0]?.dungeon ?? "").slice(0, 80),
    saveKey: SAVE_KEY,
    exit,
    createRun() {
      const run = first ?? begin();
      first = null;
      return run;
    },
  };
  return mountGame(root, {
    saveKey: "hollowpack",
    keyboard: document,
    textMode: false,
    address: location.origin + location.pathname,
    link: null,
    forgetLink: () => {},
    dungeon,
  });
}

function forgetOtherDungeon(fingerprint: string | null): void {
  unlessBlocked(() => {
    if (fingerprint !== null && sessionStorage.getItem(FINGERPRINT_KEY) === fingerprint) return;
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(`${SAVE_KEY}:`));
    for (const key of keys) sessionStorage.removeItem(key);
    sessionStorage.setItem(FINGERPRINT_KEY, fingerprint ?? "");
  });
}
