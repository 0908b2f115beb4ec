import type { ComponentChildren, VNode } from "preact";
import type { Line } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";
import { useFitting } from "./fitting.ts";
import { keepFocus } from "./tool.tsx";

interface Passage {
  lines: Line[];
  /** Turns before this one are dimmed. */
  since: number;
}

/** The end of the log, and beside it whatever can be done with the tile underfoot. */
export function Messages({ game, children }: { game: Game; children: ComponentChildren }): VNode {
  const { actions, turn, pack } = game.view;
  const underfoot =
    actions.find(({ action }) => action.type === "take") ??
    actions.find(({ action }) => action.type === "descend");
  const isRisky = underfoot && game.play.doubts(underfoot.action) && !game.play.doubt?.wins;
  return (
    <div class="messages">
      <div class="talk">
        <Recent lines={game.play.lines} since={turn - 1} />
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
          class={`underfoot ${isRisky ? "danger" : "primary"}`}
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

function Recent({ lines, since }: Passage): VNode {
  const box = useFitting(markCutSentences, lines);
  return (
    <div class="recent" role="log" ref={box}>
      <Paragraphs lines={lines} since={since} />
    </div>
  );
}

/** So that the log starts with a whole sentence. The newest shows its start if it is too long. */
function markCutSentences(log: HTMLElement): void {
  const sentences = [...log.querySelectorAll("span")];
  for (const one of sentences) one.removeAttribute("data-cut");
  log.removeAttribute("data-long");
  const { top } = log.getBoundingClientRect();
  const cut = sentences.filter((one) => one.getBoundingClientRect().top < top - 1);
  if (cut.length === sentences.length && cut.pop()) log.toggleAttribute("data-long");
  for (const one of cut) one.toggleAttribute("data-cut");
}

/** A paragraph to a turn. */
export function Paragraphs({ lines, since }: Passage): VNode {
  const turns = new Map<number, Line[]>();
  for (const line of lines) turns.set(line.turn, [...(turns.get(line.turn) ?? []), line]);
  return (
    <>
      {[...turns].map(([turn, said]) => (
        <p key={turn} class={turn < since ? "old" : undefined}>
          {distinct(said).map(sentence)}
        </p>
      ))}
    </>
  );
}

export function sentence({ text, colour }: Line): VNode {
  return (
    <span key={text} style={{ color: colour }}>
      {text}{" "}
    </span>
  );
}

/** Three rats that do the same thing get one sentence, with a count. */
function distinct(lines: Line[]): Line[] {
  return [...new Map(lines.map((line) => [line.text, line])).values()].map((line) => {
    const count = lines.filter(({ text }) => text === line.text).length;
    return count === 1 ? line : { ...line, text: say("repeated", { line: line.text, count }) };
  });
}
