import { latinKey } from "../browser/key-name.ts";
import type { Dir } from "../core.ts";
import { breathe } from "./breathe.ts";
import type { Game } from "./game.ts";

const STEPS: Record<string, Dir> = {
  arrowup: "north",
  arrowright: "east",
  arrowdown: "south",
  arrowleft: "west",
  w: "north",
  d: "east",
  s: "south",
  a: "west",
};

const ZOOMS: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };

/** As `aria-keyshortcuts` spells it. Some layouts need Shift for a digit or a zoom, and keep those. */
function nameOf(event: KeyboardEvent): string {
  const { key, code, shiftKey } = event;
  const isTaken = /\d/.test(key) || key in ZOOMS;
  if (shiftKey && code.startsWith("Digit") && !isTaken) return `shift+${code.at(-1)}`;
  return key === " " ? "space" : latinKey(event);
}

/**
 * Steps and zooms are handled here. Any other key presses the button that names it.
 * `awaitedPanel` gives the arrival of a panel that has been opened and is not yet there.
 */
export function listenToKeyboard(
  source: EventTarget,
  root: HTMLElement,
  game: Game,
  awaitedPanel: () => Promise<void> | null,
  signal: AbortSignal,
): void {
  const press = (key: string): boolean => {
    const button = [...root.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
      (one) =>
        !one.closest("[inert]") &&
        one.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(key),
    );
    button?.click();
    return button !== undefined;
  };

  const handle = (key: string, repeated: boolean): boolean => {
    const onMap = !game.transcript && !game.stage.canvas.closest("[inert]");
    const [dir, zoom] = onMap ? [STEPS[key], ZOOMS[key]] : [];
    // A held key walks, but never fights and never answers a warning.
    if (repeated && (!(dir || zoom) || game.play.doubt || game.view.player.hunted)) return onMap;
    game.interrupt();
    if (dir) game.push(dir);
    else if (zoom) game.stage.zoom(zoom);
    else if (key === "escape" && onMap && (game.aim || game.play.doubt || game.braking))
      game.cancel();
    else return press(key);
    return true;
  };

  // Keys that are typed ahead of a panel are meant for it.
  const ahead: string[] = [];
  const catchUp = async (arrival: Promise<void>): Promise<void> => {
    await arrival;
    for (const key of ahead) {
      await breathe();
      if (!signal.aborted) handle(key, false);
    }
    ahead.length = 0;
  };
  const hold = (key: string, repeated: boolean): boolean => {
    const arrival = ahead.length === 0 && awaitedPanel();
    const isShortcut = key.length === 1 || key === "escape";
    if (!isShortcut || repeated || arrival === null) return false;
    ahead.push(key);
    if (arrival) void catchUp(arrival);
    return true;
  };

  const listener = (event: Event): void => {
    if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
    const [focused] = event.composedPath();
    const key = nameOf(event);
    const typing = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement;
    // To a host, a field in a shadow tree does not look like one.
    if (typing && game.doorway.embedded) event.stopPropagation();
    if (typing && (key !== "escape" || event.isComposing)) return;
    if (focused instanceof HTMLButtonElement && key === "space") return;
    if (focused instanceof Element && focused.matches("a, button") && key === "enter") return;
    if (!hold(key, event.repeat) && !handle(key, event.repeat)) return;
    event.preventDefault();
    // A host's own shortcuts must not fire as well.
    if (game.doorway.embedded) event.stopPropagation();
  };
  source.addEventListener("keydown", listener, { signal });
}
