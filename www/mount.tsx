import { render } from "preact";
import { loadCore } from "./core.ts";
import { Game } from "./game/game.ts";
import { listenToKeyboard } from "./game/keyboard.ts";
import type { Doorway } from "./game/link.ts";
import { Saves } from "./game/saves.ts";
import { makeRoomForKeyboard } from "./game/soft-keyboard.ts";
import { say } from "./page-content.ts";
import { Screen } from "./screen.tsx";

export interface Host extends Doorway {
  /** Games with different keys have different runs. */
  saveKey: string;
  /** Where key presses are heard. */
  keyboard: EventTarget;
}

/** Starts a game that fills `root`. Returns a function that saves it and takes it away. */
export async function mountGame(root: HTMLElement, host: Host): Promise<() => void> {
  const loaded = await loadCore().catch(() => null);
  root.replaceChildren();
  if (!loaded) {
    render(
      <p class="loading" role="alert">
        {say("cannot_load")}
      </p>,
      root,
    );
    return () => render(null, root);
  }

  const game = new Game(new Saves(host.saveKey), host);
  render(<Screen game={game} />, root);

  const mounted = new AbortController();
  const { signal } = mounted;
  listenToKeyboard(host.keyboard, root, game, signal);
  makeRoomForKeyboard(root, signal);
  document.addEventListener("visibilitychange", () => game.play.halt(), { signal });
  window.addEventListener("pagehide", () => game.play.halt(), { signal });
  return () => {
    mounted.abort();
    render(null, root);
    game.end();
  };
}
