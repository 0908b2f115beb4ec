import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../../ui/hooks/use-back.ts";
import { say } from "../designer-content.ts";
import type { Desk } from "../desk.ts";

interface Props {
  desk: Desk;
  title: string;
  /** A tall one keeps its height, so that nothing jumps as its list is filtered. */
  tall?: boolean;
  /** What stays in place above the contents. */
  lead?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A panel, in the game's own frame. */
export function Drawer({ desk, title, tall, lead, footer, children }: Props): VNode {
  const frame = useRef<HTMLElement>(null);
  const contents = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A keyboard can scroll only what it can reach.
    const box = contents.current;
    if (box && box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    if (!frame.current?.contains(document.activeElement)) {
      frame.current?.focus({ preventScroll: true });
    }
  });
  const close = (): void => desk.open(null);
  useBack(close);
  return (
    <div class={tall ? "overlay drawer tall" : "overlay drawer"}>
      <div class="scrim" aria-hidden="true" onClick={close} />
      <section
        class="panel"
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        ref={frame}
      >
        <header>
          <h2>{title}</h2>
          <button
            type="button"
            class="bare"
            aria-label={say("close")}
            aria-keyshortcuts="Escape"
            onClick={close}
          >
            ×
          </button>
        </header>
        {lead && <div class="lead">{lead}</div>}
        <div class="contents" ref={contents}>
          {children}
        </div>
        <div role="status">{desk.notice && <p class="slip">{desk.notice}</p>}</div>
        {footer && <footer>{footer}</footer>}
      </section>
    </div>
  );
}
