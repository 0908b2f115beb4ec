import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../../ui/hooks/use-back.ts";
import { say } from "../designer-content.ts";
import type { Editor } from "./editor.ts";

interface Props {
  editor: Editor;
  title: string;
  /** A tall panel keeps its height, so that nothing jumps as its list is filtered. */
  tall?: boolean;
  /** Controls that stay above the contents as they scroll. */
  filters?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every panel in the designer. It uses the game's panel styles. */
export function EditorPanel({ editor, title, tall, filters, footer, children }: Props): VNode {
  const frame = useRef<HTMLElement>(null);
  const contents = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A box can be scrolled by keyboard only if it can take the focus.
    const box = contents.current;
    if (box && box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    if (!frame.current?.contains(document.activeElement)) {
      frame.current?.focus({ preventScroll: true });
    }
  });
  const close = (): void => editor.openPanel(null);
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
        {filters && <div class="panel-filters">{filters}</div>}
        <div class="contents" ref={contents}>
          {children}
        </div>
        <div role="status">{editor.notice && <p class="toast">{editor.notice}</p>}</div>
        {footer && <footer>{footer}</footer>}
      </section>
    </div>
  );
}
