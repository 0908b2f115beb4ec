import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../browser/back-button.ts";
import type { Action } from "../core.ts";
import { takeFocus } from "../game/focus.ts";
import type { Game } from "../game/game.ts";
import { Objection } from "../hud/notices.tsx";
import { say } from "../page-content.ts";

/** How long a new panel ignores touches, so that a doubled tap presses nothing in it. */
const DEAF_MS = 250;

interface SheetProps {
  game: Game;
  title: string;
  /** A "page" takes the whole screen. It, an "alarm" and a "question" cannot be closed. */
  kind?: "drawer" | "peek" | "page" | "alarm" | "question";
  name?: string;
  /** Closes it, as well as Escape. */
  shortcut?: string;
  deafMs?: number;
  /** When this changes the sheet is as good as new, and ignores touches again. */
  page?: string;
  /** When this changes the contents start afresh, from the top. */
  leaf?: string;
  onClose?(): void;
  /** Leads to the page before this one, which the browser's Back then does too. */
  onBack?(): void;
  tabs?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Sheet(props: SheetProps): VNode {
  const { game, title, kind = "drawer", deafMs = DEAF_MS } = props;
  const { page = "" } = props;
  const [heard, setHeard] = useState<string | null>(null);
  const deaf = heard !== page;
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => setHeard(page), deafMs);
    return () => clearTimeout(timer);
  }, [deafMs, page]);
  useLayoutEffect(() => takeFocus(sheet.current), []);
  const contents = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A keyboard can scroll only what it can reach.
    const box = contents.current;
    if (box && box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    // When the button that had the focus has gone, a screen reader must not lose its place.
    if (document.activeElement === document.body) takeFocus(sheet.current);
  });

  const closable = kind === "drawer" || kind === "peek";
  const close = props.onClose ?? ((): void => game.open(null));
  useBack(closable ? close : null);
  useBack(props.onBack ?? null);
  return (
    <div class={`overlay ${kind} ${props.name ?? ""}`} data-deaf={deaf}>
      <div class="scrim" aria-hidden="true" onClick={closable ? close : undefined} />
      <section
        class="sheet"
        role="dialog"
        aria-modal={!game.doorway.embedded}
        aria-label={title}
        tabIndex={-1}
        ref={sheet}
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
        <div class="contents" key={props.leaf} ref={contents}>
          {props.children}
        </div>
        <Objection game={game} />
        {props.footer && <footer>{props.footer}</footer>}
      </section>
    </div>
  );
}

interface DeedProps {
  game: Game;
  action: Action;
  primary?: boolean;
  /** It would be refused. It can still be pressed, to hear why. */
  idle?: boolean;
  /** It comes back at once with a new price, so a doubled tap must not pay twice. */
  repeats?: boolean;
  spoken?: string;
  shortcut?: string;
  onDone?(): void;
  children: ComponentChildren;
}

/** A panel's button for an action. It turns red while it waits for a second tap. */
export function Deed({
  game,
  action,
  primary,
  idle,
  repeats,
  spoken,
  shortcut,
  onDone,
  children,
}: DeedProps): VNode {
  const [deaf, setDeaf] = useState(false);
  const press = (): void => {
    if (!game.attempt(action)) return;
    onDone?.();
    if (!repeats) return;
    setDeaf(true);
    setTimeout(() => setDeaf(false), 2 * DEAF_MS);
  };
  return (
    <button
      type="button"
      class={game.play.doubts(action) ? "danger" : idle ? "idle" : primary ? "primary" : undefined}
      aria-label={spoken}
      aria-keyshortcuts={shortcut}
      data-deaf={deaf}
      onClick={press}
    >
      {children}
    </button>
  );
}
