// Focus and scrolling that do not disturb the page around an embedded game. Use these in place of
// `focus()` and `scrollIntoView()`.

/** Whether `element` is in an embedded game that the visitor is not using at the moment. */
export function isInInactiveEmbed(element: Element): boolean {
  return element.closest('[data-attended="false"]') !== null;
}

export function takeFocus(element: HTMLElement | null): void {
  if (element && !isInInactiveEmbed(element)) element.focus({ preventScroll: true });
}

/** Scrolls a panel to `element`. `scrollIntoView` would scroll the host's page as well. */
export function scrollIntoPanel(
  element: Element | null | undefined,
  to: "nearest" | "top" = "nearest",
): void {
  const scroller = element && scrollerOf(element);
  if (!scroller) return;
  const [box, frame] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const [toTop, toBottom] = [box.top - frame.top, box.bottom - frame.bottom];
  const [least, most] = [Math.min(toTop, toBottom), Math.max(toTop, toBottom)];
  scroller.scrollTop += to === "top" ? toTop : Math.min(Math.max(0, least), most);
}

function scrollerOf({ parentElement: parent }: Element): Element | null {
  if (!parent || parent.matches(".hollowpack")) return null;
  return getComputedStyle(parent).overflowY === "auto" ? parent : scrollerOf(parent);
}

/** A `mousedown` handler that stops a button taking the focus, after which Space would press it. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
