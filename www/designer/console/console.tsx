import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EXACT_TEXT } from "../../browser/exact-text.ts";
import { say } from "../designer-content.ts";
import type { Terminal } from "./terminal.ts";

export function Console({ terminal }: { terminal: Terminal }): VNode {
  const [log, box] = [useRef<HTMLDivElement>(null), useRef<HTMLTextAreaElement>(null)];
  const { exchanges, typed } = terminal;
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    // A long answer is read from its first line.
    const latest = log.current?.lastElementChild;
    if (latest instanceof HTMLElement) log.current?.scrollTo(0, latest.offsetTop);
  }, [exchanges]);

  const submit = (event: Event): void => {
    event.preventDefault();
    terminal.submit();
    box.current?.focus({ preventScroll: true });
  };
  const hearKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey) submit(event);
    if (typed.includes("\n") || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    terminal.recall(event.key === "ArrowUp" ? 1 : -1);
  };
  return (
    <form class="console" onSubmit={submit}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can reach. */}
      <div role="log" aria-label={say("console")} tabIndex={0} ref={log}>
        <p class="quiet">{say("console_hint")}</p>
        {exchanges.map(({ number, line, answer, refused }) => (
          <p key={number} data-refused={refused}>
            <b>{line}</b>
            <span>{answer}</span>
          </p>
        ))}
      </div>
      <div class="strip">
        <textarea
          rows={1}
          value={typed}
          aria-label={say("command")}
          placeholder={say("command_example")}
          {...EXACT_TEXT}
          enterkeyhint="send"
          ref={box}
          onInput={(event) => terminal.type(event.currentTarget.value)}
          onKeyDown={hearKey}
        />
        <button type="submit">{say("run")}</button>
      </div>
    </form>
  );
}
