// Keyboard input. To give a button a key, set its `aria-keyshortcuts`.

import { latinKey } from "../browser/key-name.ts";
import { yieldToBrowser } from "../browser/yield-to-browser.ts";
import type { Game } from "../controller/game.ts";
import { handleIntent } from "../controller/input/intents.ts";
import type { Dir } from "../core/api.ts";
import { chamberAtHand } from "../core/snapshot.ts";
import type { MapRenderer } from "../map/renderer.ts";
import { unseenShortcuts } from "./hud/shortcuts.ts";

const STEP_KEYS: Record<string, Dir> = {
  arrowup: "north",
  arrowright: "east",
  arrowdown: "south",
  arrowleft: "west",
  w: "north",
  d: "east",
  s: "south",
  a: "west",
};

const ZOOM_KEYS: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };

/**
 * Names a key as `aria-keyshortcuts` does.
 * Where a layout needs Shift for a digit or a zoom, Shift is ignored.
 */
function nameOf(event: KeyboardEvent): string {
  const { key, code, shiftKey } = event;
  const isTaken = /\d/.test(key) || key in ZOOM_KEYS;
  if (shiftKey && code.startsWith("Digit") && !isTaken) return `shift+${code.at(-1)}`;
  return key === " " ? "space" : latinKey(event);
}

function names(shortcuts: string | null | undefined, key: string): boolean {
  return shortcuts?.toLowerCase().split(" ").includes(key) ?? false;
}

/**
 * Handles steps and zooms here, and for any other key clicks the button that names it.
 * `pendingPanel` returns a promise while a panel has been opened but not yet loaded.
 */
export function listenToKeyboard(
  source: EventTarget,
  root: HTMLElement,
  game: Game,
  map: MapRenderer,
  pendingPanel: () => Promise<void> | null,
  signal: AbortSignal,
): void {
  const pressButton = (key: string): boolean => {
    const button = [...root.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
      (one) => !one.closest("[inert]") && names(one.getAttribute("aria-keyshortcuts"), key),
    );
    button?.click();
    return button !== undefined;
  };

  const pressUnseen = (key: string): boolean => {
    if (game.atTitle || game.replay || game.crashed) return false;
    const found = unseenShortcuts(game, map).find(({ shortcut }) => names(shortcut, key));
    found?.onPress();
    return found !== undefined;
  };

  const handle = (key: string, repeated: boolean): boolean => {
    const onMap = !game.transcript && !map.canvas.closest("[inert]");
    const [dir, zoom] = onMap ? [STEP_KEYS[key], ZOOM_KEYS[key]] : [];
    // A held key walks, but never fights, plays a board or answers a warning.
    const needsCare =
      game.play.pendingConfirm || game.view.player.hunted || chamberAtHand(game.view);
    if (repeated && (!(dir || zoom) || needsCare)) return onMap;
    game.interrupt();
    if (dir) handleIntent(game, { type: "step", dir });
    else if (zoom) map.zoom(zoom);
    else if (
      key === "escape" &&
      onMap &&
      (game.aim || game.play.pendingConfirm || game.stoppedTravel)
    )
      game.cancel();
    else return pressButton(key) || (onMap && pressUnseen(key));
    return true;
  };

  // Keys that are typed while a panel loads are meant for it, so they are queued.
  const typedAhead: string[] = [];
  const replayTypedAhead = async (loaded: Promise<void>): Promise<void> => {
    await loaded;
    for (const key of typedAhead) {
      await yieldToBrowser();
      if (!signal.aborted) handle(key, false);
    }
    typedAhead.length = 0;
  };
  const queueForPanel = (key: string, repeated: boolean): boolean => {
    const loaded = typedAhead.length === 0 && pendingPanel();
    const isShortcut = key.length === 1 || key === "escape";
    if (!isShortcut || repeated || loaded === null) return false;
    typedAhead.push(key);
    if (loaded) void replayTypedAhead(loaded);
    return true;
  };

  const listener = (event: Event): void => {
    if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
    const [focused] = event.composedPath();
    const key = nameOf(event);
    const typing = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement;
    // The host cannot see that the target is a field in a shadow tree, so its shortcuts would fire.
    if (typing && game.launch.embedded) event.stopPropagation();
    if (typing && (key !== "escape" || event.isComposing)) return;
    if (focused instanceof HTMLButtonElement && key === "space") return;
    if (focused instanceof Element && focused.matches("a, button") && key === "enter") return;
    if (!queueForPanel(key, event.repeat) && !handle(key, event.repeat)) return;
    event.preventDefault();
    // A host's own shortcuts must not fire as well.
    if (game.launch.embedded) event.stopPropagation();
  };
  source.addEventListener("keydown", listener, { signal });
}
