import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { PlayedTurn } from "../../controller/recent-turns.ts";
import { say } from "../../page-content.ts";
import { useBack } from "../hooks/use-back.ts";
import { logSentence } from "../log/log-paragraphs.tsx";

/** Takes the bar's place while the last turns are shown again: one turn's log, and ways to step. */
export function ReplayBar({ game, turn }: { game: Game; turn: PlayedTurn }): VNode {
  const { turns } = game.play.recent;
  const index = turns.indexOf(turn);
  const left = turns.length - 1 - index;
  const close = (): void => game.showReplay(null);
  useBack(close);
  return (
    <section class="replay" aria-label={say("replay")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="replay-log" role="log" tabIndex={0}>
        <h2>{left > 0 ? say("replay_left", { left }) : say("replay_end")}</h2>
        <p>{turn.lines.map(logSentence)}</p>
      </div>
      <div class="pair">
        <button type="button" aria-keyshortcuts="Escape" onClick={close}>
          {say("close")}
        </button>
        <button type="button" disabled={index === 0} onClick={() => game.stepReplay(-1)}>
          {say("back")}
        </button>
        <button
          type="button"
          class="primary"
          aria-keyshortcuts="Space"
          disabled={left === 0}
          onClick={() => game.stepReplay(1)}
        >
          {say("forward")}
        </button>
      </div>
    </section>
  );
}
