// The browser's Back closes what is open, one layer at a time.
//
// Each open layer needs an entry in the tab's history. An entry whose layer was closed some other
// way is left in place, to be used again or passed over: taking it out would be a navigation, which
// could cancel one that the player has just asked for.

import { useLayoutEffect, useRef } from "preact/hooks";

/** How to close each open layer, the topmost last. */
const closers: (() => void)[] = [];
/** How many of these entries lie behind the present one. A reload keeps them. */
let depth = 0;
let isListening = false;
let address: string | null = null;

/** For a page of the site's own. A game on someone else's page leaves the history to its host. */
export function listenForBack(): void {
  depth = history.state?.depth ?? 0;
  isListening = true;
  addEventListener("popstate", ({ state }) => {
    const from = depth;
    depth = state?.depth ?? 0;
    // An entry with no state was made by a new address that differs only after the `#`.
    if (!state) return;
    if (address !== null) history.replaceState(state, "", address);
    if (depth >= from) return;
    if (closers.length === 0) history.back();
    else closers.at(-1)?.();
  });
}

/** Changes the address of this entry, and of those that Back will pass through. */
export function replaceAddress(next: string): void {
  address = next;
  history.replaceState(history.state, "", next);
}

/** While `close` is given, the component is a layer that Back closes. */
export function useBack(close: (() => void) | null): void {
  const latest = useRef(close);
  latest.current = close;
  const isOpen = close !== null;
  useLayoutEffect(() => {
    if (!isOpen) return;
    const layer = (): void => latest.current?.();
    closers.push(layer);
    return () => void closers.splice(closers.indexOf(layer), 1);
  }, [isOpen]);
  // A layer that Back turned into another, such as a list's first page, needs an entry again.
  useLayoutEffect(addEntries);
}

function addEntries(): void {
  while (isListening && depth < closers.length) {
    history.replaceState({ depth }, "");
    history.pushState({ depth: ++depth }, "");
  }
}
