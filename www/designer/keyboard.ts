import { latinKey } from "../browser/key-name.ts";
import type { Desk } from "./desk.ts";

const PAN_PIXELS = 60;
const NUDGES: Record<string, [across: number, down: number, zoom?: number]> = {
  arrowup: [0, -PAN_PIXELS],
  arrowright: [PAN_PIXELS, 0],
  arrowdown: [0, PAN_PIXELS],
  arrowleft: [-PAN_PIXELS, 0],
  "+": [0, 0, 1.25],
  "=": [0, 0, 1.25],
  "-": [0, 0, 0.8],
};

/** Pans and zooms are handled here. Any other key presses the button that names it. */
export function listenToKeyboard(desk: Desk, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent): void => {
    if (desk.trial || event.altKey || event.isComposing || !(event.target instanceof Element))
      return;
    const held = event.ctrlKey || event.metaKey ? `control+${event.shiftKey ? "shift+" : ""}` : "";
    const key = held + latinKey(event);
    if (event.target.matches("input, textarea, select") && key !== "escape") return;
    const nudge = desk.panel ? undefined : NUDGES[key];
    const button = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
      (one) =>
        !one.closest("[inert]") &&
        one.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(key),
    );
    if (nudge) desk.board.nudge(...nudge);
    else button?.click();
    if (nudge || button) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal });
}
