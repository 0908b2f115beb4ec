import { latinKey } from "../../browser/key-name.ts";
import type { Editor } from "./editor.ts";

const PAN_PIXELS = 60;
const CAMERA_KEYS: Record<string, [across: number, down: number, zoom?: number]> = {
  arrowup: [0, -PAN_PIXELS],
  arrowright: [PAN_PIXELS, 0],
  arrowdown: [0, PAN_PIXELS],
  arrowleft: [-PAN_PIXELS, 0],
  "+": [0, 0, 1.25],
  "=": [0, 0, 1.25],
  "-": [0, 0, 0.8],
};

/** Pans and zooms by key. Any other key presses the button whose `aria-keyshortcuts` names it. */
export function listenToKeyboard(editor: Editor, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent): void => {
    if (
      editor.playTestFloors ||
      event.altKey ||
      event.isComposing ||
      !(event.target instanceof Element)
    )
      return;
    const modifiers =
      event.ctrlKey || event.metaKey ? `control+${event.shiftKey ? "shift+" : ""}` : "";
    const key = modifiers + latinKey(event);
    if (event.target.matches("input, textarea, select") && key !== "escape") return;
    const cameraMove = editor.panel ? undefined : CAMERA_KEYS[key];
    const button = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
      (one) =>
        !one.closest("[inert]") &&
        one.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(key),
    );
    if (cameraMove) editor.sheetCanvas.moveCamera(...cameraMove);
    else button?.click();
    if (cameraMove || button) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal });
}
