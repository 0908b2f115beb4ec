import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";
import { keepFocus } from "./tool.tsx";

/** The end of the log, and beside it whatever can be done with the tile underfoot. */
export function Messages({ game, children }: { game: Game; children: ComponentChildren }): VNode {
  const { actions, turn, pack } = game.view;
  const underfoot =
    actions.find(({ action }) => action.type === "take") ??
    actions.find(({ action }) => action.type === "descend");
  const recent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => markCutSentences(recent.current));
  return (
    <div class="messages">
      <div class="talk">
        <div class="recent" role="log" ref={recent}>
          <Paragraphs lines={game.play.lines} since={turn - 1} />
        </div>
        <button
          type="button"
          class="bare"
          aria-label={say("log")}
          aria-keyshortcuts="L"
          onClick={() => game.open({ type: "log" })}
        />
      </div>
      {children}
      {underfoot && (
        <button
          type="button"
          class={`underfoot ${game.play.doubts(underfoot.action) ? "danger" : "primary"}`}
          aria-keyshortcuts="G"
          onMouseDown={keepFocus}
          onClick={() => game.attempt(underfoot.action)}
        >
          <Icon figure={figure(underfoot.action.type)} />
          {underfoot.label}
        </button>
      )}
      {!underfoot && pack.left_over && (
        <button
          type="button"
          class="underfoot primary"
          aria-label={say("swap_for", { name: pack.left_over.name })}
          aria-keyshortcuts="G"
          onMouseDown={keepFocus}
          onClick={() => game.open({ type: "pack", picked: null })}
        >
          <Icon figure={{ ...pack.left_over.figure, tint: figure("take").tint }} />
          {say("swap")}
        </button>
      )}
    </div>
  );
}

/** So that the log starts with a whole sentence. The newest shows even if it is too long. */
function markCutSentences(log: HTMLElement | null): void {
  if (!log) return;
  const { top } = log.getBoundingClientRect();
  const sentences = [...log.querySelectorAll("span:not([data-cut])")].slice(0, -1);
  const cut = sentences.filter((one) => one.getBoundingClientRect().top < top - 1);
  for (const one of cut) one.toggleAttribute("data-cut");
}

/** A paragraph to a turn. Those before the turn `since` are dimmed. */
export function Paragraphs({ lines, since }: { lines: Line[]; since: number }): VNode {
  const turns = new Map<number, Line[]>();
  for (const line of lines) turns.set(line.turn, [...(turns.get(line.turn) ?? []), line]);
  return (
    <>
      {[...turns].map(([turn, said]) => (
        <p key={turn} class={turn < since ? "old" : undefined}>
          {distinct(said).map(({ text, colour }) => (
            <span key={text} style={{ color: colour }}>
              {text}{" "}
            </span>
          ))}
        </p>
      ))}
    </>
  );
}

/** Three rats that do the same thing get one sentence, with a count. */
function distinct(lines: Line[]): Line[] {
  return [...new Map(lines.map((line) => [line.text, line])).values()].map((line) => {
    const count = lines.filter(({ text }) => text === line.text).length;
    const [, words = "", stop = ""] = /^(.*?)([.…!]*)$/s.exec(line.text) ?? [];
    return count > 1 ? { ...line, text: say("repeated", { line: words, count }) + stop } : line;
  });
}
