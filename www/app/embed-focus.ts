/**
 * A game on someone else's page leaves keys, swipes and the wheel alone until it is tapped or
 * tabbed to, and again once its reader turns elsewhere. `data-attended` on `root` says which.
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
  // A touch that scrolls the page ends in `pointercancel` instead.
  listen(root, "pointerup", () => {
    setActive(true);
    focus();
  });
  listen(root, "focusin", () => setActive(true));
  listen(document, "pointerdown", leaveIfOutside);
  listen(document, "focusin", leaveIfOutside);
  window.addEventListener("blur", () => setActive(false), { signal });

  // A closing panel drops the focus on the host's page, and the keys would go with it.
  return () => {
    if (root.dataset.attended === "true" && document.activeElement === document.body) focus();
  };
}
