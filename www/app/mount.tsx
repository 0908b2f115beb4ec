// Joins the layers into a running game. Every app that shows the game calls `mountGame`.

import "../ui/translation.ts";
import { render } from "preact";
import { markPendingWork } from "../browser/after-paint.ts";
import { onInputOrIdle } from "../browser/first-input.ts";
import { SESSION_STORAGE } from "../browser/session-storage.ts";
import { makeRoomForKeyboard } from "../browser/soft-keyboard.ts";
import { shieldDoubleTaps } from "../browser/tap-shield.ts";
import { yieldToBrowser } from "../browser/yield-to-browser.ts";
import { Game } from "../controller/game.ts";
import type { LaunchOptions } from "../controller/launch-options.ts";
import { MirroredStorage } from "../controller/saves/mirrored-storage.ts";
import { Saves } from "../controller/saves/saves.ts";
import type { Snapshot } from "../core/api.ts";
import { loadAndWarmUpCore } from "../core/wasm-warmup.ts";
import { connectMap } from "../map/connect.ts";
import { canDraw } from "../map/figures/outlines.ts";
import { sharedMapWorker } from "../map/painter/start-painter.ts";
import { say } from "../page-content.ts";
import { connectSound } from "../sound/connect.ts";
import { listenToKeyboard } from "../ui/keyboard.ts";
import { LazyAssets } from "../ui/lazy-assets.ts";
import { Screen } from "../ui/screen.tsx";
import { trackEmbedFocus } from "./embed-focus.ts";
import { followTextSize } from "./text-size.ts";

/** What the page around the game supplies to it. */
export interface Host extends LaunchOptions {
  /** Games with different keys have different runs. */
  saveKey: string;
  /** The target on which key presses are listened for. */
  keyboard: EventTarget;
  /** Called with the current snapshot after every render. */
  onSnapshot?(view: Snapshot): void;
}

/** Starts a game that fills `root`. Returns a function that saves the game and removes it. */
export async function mountGame(root: HTMLElement, host: Host): Promise<() => void> {
  // The worker starts while the wasm loads, so that it is ready for the first frame.
  void sharedMapWorker();
  const opening = MirroredStorage.open(host.saveKey);
  try {
    await loadAndWarmUpCore();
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
  const mainSaves = new Saves(host.saveKey, storage);
  const game = new Game(
    host.dungeon ? new Saves(host.dungeon.saveKey, SESSION_STORAGE, mainSaves) : mainSaves,
    host,
  );
  const mounted = new AbortController();
  const { signal } = mounted;
  const map = connectMap(game, signal);
  connectSound(game, signal);
  game.start();
  followTextSize(game, root);

  const assets = new LazyAssets();
  const pendingPanel = (): Promise<void> | null =>
    assets.isPanelPending(game) ? assets.fetchPanels() : null;
  // A resumed run may need figures or a panel that a new run does not, so those are awaited.
  await Promise.all([
    canDraw(game.view) || assets.fetchFigures(),
    pendingPanel(),
    yieldToBrowser(),
  ]);

  const keepFocus = host.embedded ? trackEmbedFocus(root, signal) : null;
  const afterRender = (): void => {
    keepFocus?.();
    host.onSnapshot?.(game.view);
  };
  root.replaceChildren();
  render(<Screen game={game} map={map} assets={assets} afterRender={afterRender} />, root);

  listenToKeyboard(host.keyboard, root, game, map, pendingPanel, signal);
  makeRoomForKeyboard(root, signal);
  shieldDoubleTaps(root, signal);
  markPendingWork(root, signal);
  const fetchLazyAssets = (): void =>
    void [assets.fetchPanels(), assets.fetchFigures(), game.notices.tips.fetch()];
  onInputOrIdle(host.keyboard, fetchLazyAssets, signal);
  window.addEventListener("online", fetchLazyAssets, { signal });
  const pause = (): void => {
    game.play.stopTravel();
    map.finish();
    map.redraw();
  };
  document.addEventListener("visibilitychange", pause, { signal });
  window.addEventListener("pagehide", pause, { signal });
  return () => {
    render(null, root);
    game.dispose();
    mounted.abort();
    // The last save is copied to IndexedDB in a microtask, so closing waits for that.
    setTimeout(() => storage.close());
  };
}
