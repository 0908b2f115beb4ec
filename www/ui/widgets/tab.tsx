import type { ComponentChildren, VNode } from "preact";

interface TabProps {
  selected: boolean;
  shortcut: string;
  /** Something on its page is ready to be done. */
  lit?: boolean;
  onPick(): void;
  children: ComponentChildren;
}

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
