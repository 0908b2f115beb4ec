import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EXACT_TEXT } from "../../browser/exact-text.ts";
import { say } from "../designer-content.ts";
import type { CommandConsole } from "./command-console.ts";

/** The console's log and input, which replace the toolbar while it is open. */
export function ConsoleView({ commandConsole }: { commandConsole: CommandConsole }): VNode {
  const [log, inputBox] = [useRef<HTMLDivElement>(null), useRef<HTMLTextAreaElement>(null)];
  const { entries, input } = commandConsole;
  useLayoutEffect(() => inputBox.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    // The log scrolls to the start of the latest answer, which may be long.
    const latest = log.current?.lastElementChild;
    if (latest instanceof HTMLElement) log.current?.scrollTo(0, latest.offsetTop);
  }, [entries]);

  const submit = (event: Event): void => {
    event.preventDefault();
    commandConsole.submit();
    inputBox.current?.focus({ preventScroll: true });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey) submit(event);
    if (input.includes("\n") || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    commandConsole.recallLine(event.key === "ArrowUp" ? 1 : -1);
  };
  return (
    <form class="console" onSubmit={submit}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can reach. */}
      <div role="log" aria-label={say("console")} tabIndex={0} ref={log}>
        <p class="quiet">{say("console_hint")}</p>
        {entries.map(({ number, line, answer, refused }) => (
          <p key={number} data-refused={refused}>
            <b>{line}</b>
            <span>{answer}</span>
          </p>
        ))}
      </div>
      <div class="button-row">
        <textarea
          rows={1}
          value={input}
          aria-label={say("command")}
          placeholder={say("command_example")}
          {...EXACT_TEXT}
          enterkeyhint="send"
          ref={inputBox}
          onInput={(event) => commandConsole.setInput(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit">{say("run")}</button>
      </div>
    </form>
  );
}
