/** Whether `part` belongs to a game on someone else's page, whose reader is busy elsewhere. */
export function isSetAside(part: Element): boolean {
  return part.closest('[data-attended="false"]') !== null;
}

export function takeFocus(part: HTMLElement | null): void {
  if (part && !isSetAside(part)) part.focus({ preventScroll: true });
}

/** Scrolls a panel to `part`. `scrollIntoView` would scroll a host's page as well. */
export function reveal(part: Element | null | undefined, to: "nearest" | "top" = "nearest"): void {
  const scroller = part && scrollerOf(part);
  if (!scroller) return;
  const [box, frame] = [part.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const [toTop, toBottom] = [box.top - frame.top, box.bottom - frame.bottom];
  const [least, most] = [Math.min(toTop, toBottom), Math.max(toTop, toBottom)];
  scroller.scrollTop += to === "top" ? toTop : Math.min(Math.max(0, least), most);
}

function scrollerOf({ parentElement: parent }: Element): Element | null {
  if (!parent || parent.matches(".hollowpack")) return null;
  return getComputedStyle(parent).overflowY === "auto" ? parent : scrollerOf(parent);
}
