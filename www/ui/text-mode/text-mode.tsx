import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { EXACT_TEXT } from "../../browser/exact-text.ts";
import { keepFocus, takeFocus } from "../../browser/focus.ts";
import { onSubmitClick } from "../../browser/submit.ts";
import type { Game } from "../../controller/game.ts";
import type { Transcript } from "../../controller/text-mode/transcript.ts";
import { figure, say } from "../../page-content.ts";
import { UnsavedWarning } from "../saves/unsaved-warning.tsx";
import { Icon } from "../widgets/icon.tsx";
import { ExchangeView } from "./exchange.tsx";

const RECALLS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

interface TextModeProps {
  game: Game;
  transcript: Transcript;
  covered: boolean;
}

/** Text mode's screen: the transcript, the status line and the command input. */
export function TextMode({ game, transcript, covered }: TextModeProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const promptId = useId();
  useEffect(() => transcript.open(), [transcript]);
  useLayoutEffect(() => {
    if (!covered) takeFocus(input.current);
  }, [covered]);

  // An answer too long for the screen is shown from its start.
  const showLatest = (): void => {
    const latest = log.current?.lastElementChild;
    if (latest instanceof HTMLElement) log.current?.scrollTo(0, latest.offsetTop);
  };
  useLayoutEffect(showLatest, [transcript.exchanges]);
  useEffect(() => {
    const resizes = new ResizeObserver(showLatest);
    if (log.current) resizes.observe(log.current);
    return () => resizes.disconnect();
  }, []);

  const send = (): void => {
    if (!input.current) return;
    const line = input.current.value;
    input.current.value = "";
    transcript.send(line);
  };
  const recall = (event: KeyboardEvent): void => {
    const steps = RECALLS[event.key];
    if (!steps || event.isComposing || !input.current) return;
    event.preventDefault();
    input.current.value = transcript.history.go(steps, input.current.value);
  };
  return (
    <div class="text-mode" inert={covered}>
      <header>
        <h1>{say("title")}</h1>
        <button type="button" onClick={() => game.setTextMode(false)}>
          {say("to_the_map")}
        </button>
        <button
          type="button"
          class="bare"
          aria-label={say("menu")}
          onClick={() => game.openPanel({ type: "menu" })}
        >
          <Icon figure={figure("menu")} />
        </button>
      </header>
      <UnsavedWarning game={game} />
      <div
        class="transcript"
        role="log"
        aria-live="polite"
        aria-label={say("transcript")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        ref={log}
      >
        {transcript.exchanges.map((exchange) => (
          <ExchangeView key={exchange.id} exchange={exchange} />
        ))}
      </div>
      <p class="status-line" id={promptId}>
        {transcript.prompt.map(({ text, colour, bold }, index) => (
          <span key={index} style={{ color: colour, fontWeight: bold ? 700 : null }}>
            {text}
          </span>
        ))}
      </p>
      <form class="input-row">
        <input
          type="text"
          ref={input}
          aria-label={say("command")}
          aria-describedby={promptId}
          placeholder={say("command")}
          {...EXACT_TEXT}
          enterkeyhint="send"
          onKeyDown={recall}
          onInput={() => game.interrupt()}
        />
        <button type="submit" class="primary" onMouseDown={keepFocus} onClick={onSubmitClick(send)}>
          {say("send")}
        </button>
      </form>
    </div>
  );
}
