import type { ComponentChildren, VNode } from "preact";

interface TabProps {
  selected: boolean;
  shortcut: string;
  /** Marks the tab, because something on its page is ready to be done. */
  lit?: boolean;
  onPick(): void;
  children: ComponentChildren;
}

/** One tab at the top of a panel. */
export function Tab({ selected, shortcut, lit, onPick, children }: TabProps): VNode {
  return (
    <button
      type="button"
      role="tab"
      aria-selected={selected}
      aria-keyshortcuts={shortcut}
      data-lit={lit}
      onClick={onPick}
    >
      {children}
    </button>
  );
}
