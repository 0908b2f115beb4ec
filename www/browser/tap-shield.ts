// Stops the second half of a double tap from landing on something that has just appeared under the
// finger. When a tapped control goes or changes its label, an invisible element briefly covers the
// spot.

import { afterPaint } from "./after-paint.ts";
import { DOUBLE_TAP_MS } from "./double-tap.ts";

/** How far apart the two taps may land, in CSS pixels. */
const SHIELD_RADIUS = 32;

const CHANGES: MutationObserverInit = {
  subtree: true,
  childList: true,
  attributeFilter: ["inert", "hidden"],
};

export function shieldDoubleTaps(root: HTMLElement, signal: AbortSignal): void {
  let observer: MutationObserver | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Shields the last tap's spot if its control has changed. It is set while that is in doubt. */
  let dueCheck: (() => HTMLElement | null) | null = null;
  const stopWatching = (): void => {
    clearTimeout(timer);
    observer?.disconnect();
  };
  const runCheck = (): HTMLElement | null => {
    const check = dueCheck;
    dueCheck = null;
    return check && !signal.aborted ? check() : null;
  };

  const watch = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
    stopWatching();
    const tapped = controlOf(target);
    if (!tapped) return;
    const label = labelOf(tapped);
    const check = (): HTMLElement | null => {
      const now = controlOf(elementAt(root, x, y));
      if (now === tapped && labelOf(now) === label) return null;
      stopWatching();
      return addShield(root, x, y);
    };
    // Finding what is under the finger needs the layout, which after the paint costs nothing.
    observer = new MutationObserver(() => {
      dueCheck = check;
      afterPaint(runCheck);
    });
    observer.observe(root, CHANGES);
    timer = setTimeout(stopWatching, DOUBLE_TAP_MS);
  };
  // On a slow phone the second tap can land before the paint. Its click will go to the new shield.
  const catchEarlyTap = (event: PointerEvent): void => {
    const shield = runCheck();
    if (!shield || elementAt(root, event.clientX, event.clientY) !== shield) return;
    event.stopPropagation();
    event.preventDefault();
  };
  root.addEventListener("pointerdown", catchEarlyTap, { capture: true, signal });
  root.addEventListener("pointerup", watch, { capture: true, signal });
  signal.addEventListener("abort", stopWatching);
}

function elementAt(root: HTMLElement, x: number, y: number): Element | null {
  return root.isConnected
    ? (root.getRootNode() as Document | ShadowRoot).elementFromPoint(x, y)
    : null;
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest("button, a, canvas, .scrim") : null;
}

/**
 * Only letters count, because the number on a button such as Rest or Eat may change from tap to
 * tap.
 */
function labelOf(control: Element): string {
  return control.textContent.replace(/\P{L}/gu, "");
}

function addShield(root: HTMLElement, x: number, y: number): HTMLElement {
  const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
  const side = `${2 * SHIELD_RADIUS}px`;
  Object.assign(shield.style, { position: "fixed", inset: "0 auto auto 0", zIndex: "1000" });
  Object.assign(shield.style, { width: side, height: side, touchAction: "none" });
  root.append(shield);
  // A transform on the host's page moves the origin of fixed elements, so the origin is measured.
  const { left, top } = shield.getBoundingClientRect();
  shield.style.translate = `${x - SHIELD_RADIUS - left}px ${y - SHIELD_RADIUS - top}px`;

  let timer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  shield.addEventListener("pointerdown", (event) => {
    // This keeps the focus where it is. Each further tap keeps the shield up for longer.
    event.preventDefault();
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  });
  // The click that follows a touch would go to whatever is there once the shield has gone.
  shield.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  return shield;
}
