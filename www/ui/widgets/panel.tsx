import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { takeFocus } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { useBack } from "../hooks/use-back.ts";
import { Prompt } from "./prompt.tsx";

/** How long a new panel ignores touches, so that a doubled tap presses nothing in it. */
export const IGNORE_TAPS_MS = 250;

interface PanelProps {
  game: Game;
  title: string;
  /** A "page" takes the whole screen. It, an "alarm" and a "question" cannot be closed. */
  kind?: "drawer" | "peek" | "page" | "alarm" | "question";
  name?: string;
  /** Closes it, as well as Escape. */
  shortcut?: string;
  ignoreTapsMs?: number;
  /** When this changes the sheet is as good as new, and ignores touches again. */
  page?: string;
  /** When this changes the contents start afresh, from the top. */
  contentsKey?: string;
  onClose?(): void;
  /** Leads to the page before this one, which the browser's Back then does too. */
  onBack?(): void;
  tabs?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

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
    // A keyboard can scroll only what it can reach.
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
