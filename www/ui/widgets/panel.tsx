import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { takeFocus } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { useBack } from "../hooks/use-back.ts";
import { Prompt } from "./prompt.tsx";

/** A new panel ignores taps for this long, so that a double tap presses nothing in it. */
export const IGNORE_TAPS_MS = 250;

interface PanelProps {
  game: Game;
  title: string;
  /**
   * A "drawer" dims the map, and a "peek" is short and leaves it in view. The others cannot be
   * closed: a "page" fills the screen, an "alarm" looks like a drawer, and a "question" like a
   * peek.
   */
  kind?: "drawer" | "peek" | "page" | "alarm" | "question";
  /** Extra CSS classes for this panel. */
  name?: string;
  /** A key that closes the panel, besides Escape. */
  shortcut?: string;
  ignoreTapsMs?: number;
  /** When this changes, the panel ignores taps again as if it had just opened. */
  page?: string;
  /** When this changes, the contents are mounted afresh and scrolled to the top. */
  contentsKey?: string;
  onClose?(): void;
  /** Goes to the previous page of the panel. The browser's Back calls it too. */
  onBack?(): void;
  tabs?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every panel: a dialog with a title, scrolling contents and a footer. */
export function Panel(props: PanelProps): VNode {
  const { game, title, kind = "drawer", ignoreTapsMs = IGNORE_TAPS_MS } = props;
  const { page = "" } = props;
  const [readyPage, setReadyPage] = useState<string | null>(null);
  const ignoresTaps = readyPage !== page;
  const dialog = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => setReadyPage(page), ignoreTapsMs);
    return () => clearTimeout(timer);
  }, [ignoreTapsMs, page]);
  useLayoutEffect(() => takeFocus(dialog.current), []);
  const contents = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Contents that overflow are made focusable, so that a keyboard can scroll them.
    const box = contents.current;
    if (box && box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    // When the button that had the focus has gone, a screen reader must not lose its place.
    if (document.activeElement === document.body) takeFocus(dialog.current);
  });

  const closable = kind === "drawer" || kind === "peek";
  const close = props.onClose ?? ((): void => game.closePanel());
  useBack(closable ? close : null);
  useBack(props.onBack ?? null);
  return (
    <div class={`overlay ${kind} ${props.name ?? ""}`} data-deaf={ignoresTaps}>
      <div class="scrim" aria-hidden="true" onClick={closable ? close : undefined} />
      <section
        class="panel"
        role="dialog"
        aria-modal={!game.launch.embedded}
        aria-label={title}
        tabIndex={-1}
        ref={dialog}
      >
        {kind !== "page" && (
          <header>
            <h2>{title}</h2>
            {closable && (
              <button
                type="button"
                class="bare"
                aria-label={say("close")}
                aria-keyshortcuts={`Escape ${props.shortcut ?? ""}`.trim()}
                onClick={close}
              >
                ×
              </button>
            )}
          </header>
        )}
        {props.tabs}
        <div class="contents" key={props.contentsKey} ref={contents}>
          {props.children}
        </div>
        <Prompt game={game} />
        {props.footer && <footer>{props.footer}</footer>}
      </section>
    </div>
  );
}
