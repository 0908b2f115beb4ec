import "./browser/translation.ts";
import { render } from "preact";
import { shieldDoubleTaps } from "./browser/tap-shield.ts";
import type { Snapshot } from "./core.ts";
import { followAttention } from "./embed/attention.ts";
import { canDraw } from "./figures/outlines.ts";
import { breathe } from "./game/breathe.ts";
import { Game } from "./game/game.ts";
import { listenToKeyboard } from "./game/keyboard.ts";
import type { Doorway } from "./game/link.ts";
import { MirroredStorage } from "./game/mirrored-storage.ts";
import { loadRehearsedCore } from "./game/rehearsal.ts";
import { Saves } from "./game/saves.ts";
import { makeRoomForKeyboard } from "./game/soft-keyboard.ts";
import { whenStirred } from "./game/stirring.ts";
import { TAB_STORAGE } from "./game/tab-storage.ts";
import { Latecomers } from "./latecomers.ts";
import { openStudio } from "./map/terrain/studio.ts";
import { say } from "./page-content.ts";
import { Screen } from "./screen.tsx";

export interface Host extends Doorway {
  /** Games with different keys have different runs. */
  saveKey: string;
  /** Where key presses are heard. */
  keyboard: EventTarget;
  /** Is given the snapshot on the screen, first and after every change. */
  watch?(view: Snapshot): void;
}

/** Starts a game that fills `root`. Returns a function that saves it and takes it away. */
export async function mountGame(root: HTMLElement, host: Host): Promise<() => void> {
  openStudio();
  const opening = MirroredStorage.open(host.saveKey);
  try {
    await loadRehearsedCore();
  } catch {
    root.replaceChildren();
    render(
      <p class="loading" role="alert">
        {say("cannot_load")}
      </p>,
      root,
    );
    return () => render(null, root);
  }

  const storage = await opening;
  const own = new Saves(host.saveKey, storage);
  const game = new Game(host.visit ? new Saves(host.visit.saveKey, TAB_STORAGE, own) : own, host);
  const late = new Latecomers();
  const awaitedPanel = (): Promise<void> | null =>
    late.isAwaitedBy(game) ? late.fetchPanels() : null;
  // A resumed run can open on anything.
  await Promise.all([canDraw(game.view) || late.fetchFigures(), awaitedPanel(), breathe()]);

  const mounted = new AbortController();
  const { signal } = mounted;
  const keepFocus = host.embedded ? followAttention(root, signal) : null;
  const shown = (): void => {
    keepFocus?.();
    host.watch?.(game.view);
  };
  root.replaceChildren();
  render(<Screen game={game} late={late} onShown={shown} />, root);

  listenToKeyboard(host.keyboard, root, game, awaitedPanel, signal);
  makeRoomForKeyboard(root, signal);
  shieldDoubleTaps(root, signal);
  const fetchTheRest = (): void =>
    void [late.fetchPanels(), late.fetchFigures(), game.tips.fetch()];
  whenStirred(host.keyboard, fetchTheRest, signal);
  window.addEventListener("online", fetchTheRest, { signal });
  const rest = (): void => {
    game.play.halt();
    game.stage.finish();
    game.stage.redraw();
  };
  document.addEventListener("visibilitychange", rest, { signal });
  window.addEventListener("pagehide", rest, { signal });
  return () => {
    mounted.abort();
    render(null, root);
    game.end();
    // The last save is copied in a microtask.
    setTimeout(() => storage.close());
  };
}
