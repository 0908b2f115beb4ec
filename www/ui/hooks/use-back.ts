// Makes the browser's Back button close whatever is open, one layer at a time. Each open layer
// needs an entry in the tab's history. If a layer is closed in another way, its entry is left to be
// reused or skipped: removing it would be a navigation, which could cancel one that the player has
// just asked for.

import { useLayoutEffect, useRef } from "preact/hooks";

/** How to close each open layer, the topmost last. */
const closers: (() => void)[] = [];
/** How many of these history entries lie behind the current one. A reload keeps them. */
let depth = 0;
let isListening = false;
let address: string | null = null;

/**
 * Turns the handling on. An embedded game does not call this, since the history belongs to its
 * host.
 */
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
  // Back can turn one layer into another, such as a list's first page, which then needs a new
  // entry.
  useLayoutEffect(addEntries);
}

function addEntries(): void {
  while (isListening && depth < closers.length) {
    history.replaceState({ depth }, "");
    history.pushState({ depth: ++depth }, "");
  }
}
