/** Whether `part` belongs to a game on someone else's page, whose reader is busy elsewhere. */
export function isInInactiveEmbed(element: Element): boolean {
  return element.closest('[data-attended="false"]') !== null;
}

export function takeFocus(element: HTMLElement | null): void {
  if (element && !isInInactiveEmbed(element)) element.focus({ preventScroll: true });
}

/** Scrolls a panel to `part`. `scrollIntoView` would scroll a host's page as well. */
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

/** A clicked button that took the focus would take the space bar with it. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
