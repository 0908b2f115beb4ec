// Stops the second half of a double tap from landing on something that has just appeared under the
// finger. When a tapped control goes or changes its label, an invisible element briefly covers the
// spot.

/** The longest pause within a double tap. */
const DOUBLE_TAP_MS = 300;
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
  const stopWatching = (): void => {
    clearTimeout(timer);
    observer?.disconnect();
  };

  const watch = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
    stopWatching();
    const tapped = controlOf(target);
    if (!tapped) return;
    const label = labelOf(tapped);
    observer = new MutationObserver(() => {
      const page = root.getRootNode() as Document | ShadowRoot;
      const now = controlOf(page.elementFromPoint(x, y));
      if (now === tapped && labelOf(now) === label) return;
      stopWatching();
      addShield(root, x, y);
    });
    observer.observe(root, CHANGES);
    timer = setTimeout(stopWatching, DOUBLE_TAP_MS);
  };
  root.addEventListener("pointerup", watch, { capture: true, signal });
  signal.addEventListener("abort", stopWatching);
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest("button, a, canvas, .scrim") : null;
}

/**
 * Only letters count, because the number on a button such as
 * Rest or Eat may change from tap to tap.
 */
function labelOf(control: Element): string {
  return control.textContent.replace(/\P{L}/gu, "");
}

function addShield(root: HTMLElement, x: number, y: number): void {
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
}
