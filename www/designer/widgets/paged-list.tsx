import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../designer-content.ts";

/** How many rows are shown at first. Each press of the button doubles it. */
const PAGE_SIZE = 60;

interface PagedProps<T> {
  items: T[];
  children(item: T, index: number): ComponentChildren;
}

/** Shows a list a page at a time, because an imported sheet may have thousands of entries. */
export function PagedList<T>({ items, children }: PagedProps<T>): VNode {
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 2)}>
          {say("more", { count: items.length - shown })}
        </button>
      )}
    </>
  );
}
