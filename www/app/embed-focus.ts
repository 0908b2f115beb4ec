/**
 * Tracks whether an embedded game is active, in `data-attended` on `root`. It is active from a tap
 * or the focus until the visitor turns elsewhere, and only then takes keys, swipes and the wheel.
 * Returns a function to call after each render.
 */
export function trackEmbedFocus(root: HTMLElement, signal: AbortSignal): () => void {
  const setActive = (attended: boolean): void => {
    root.dataset.attended = `${attended}`;
  };
  const focus = (): void => {
    if (!root.matches(":focus-within")) root.focus({ preventScroll: true });
  };
  const listen = (source: EventTarget, type: string, listener: (event: Event) => void): void =>
    source.addEventListener(type, listener, { signal, capture: true });
  const leaveIfOutside = (event: Event): void => {
    if (!event.composedPath().includes(root)) setActive(false);
  };

  setActive(false);
  root.tabIndex = -1;
  // This listens for `pointerup`, because a touch that scrolls the page ends in `pointercancel`.
  listen(root, "pointerup", () => {
    setActive(true);
    focus();
  });
  listen(root, "focusin", () => setActive(true));
  listen(document, "pointerdown", leaveIfOutside);
  listen(document, "focusin", leaveIfOutside);
  window.addEventListener("blur", () => setActive(false), { signal });

  // Closing a panel drops the focus to the host's body, so it is taken back to keep the keys
  // working.
  return () => {
    if (root.dataset.attended === "true" && document.activeElement === document.body) focus();
  };
}
