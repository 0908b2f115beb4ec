import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { useFit } from "../hooks/use-fit.ts";
import { memoByValue } from "../widgets/memo-by-value.ts";
import { markCutSentences } from "./cut-sentences.ts";
import type { LogProps } from "./log-paragraphs.tsx";
import { LogParagraphs } from "./log-paragraphs.tsx";

interface LogRowProps {
  game: Game;
  /** A card that takes the log's place. */
  cover: ComponentChildren;
  children: ComponentChildren;
}

/**
 * The last few lines of the log.
 * Its children are the notices that cover it and the button beside it.
 */
export function LogRow({ game, cover, children }: LogRowProps): VNode {
  const lines = game.play.recentLog;
  // Once every line is dimmed this stops changing, so that a silent turn renders nothing.
  const since = Math.min(game.view.turn - 1, (lines.at(-1)?.turn ?? 0) + 1);
  return (
    <div class="log-row">
      <div class="log-box">
        <RecentLog lines={lines} since={since} />
        {!cover && game.buttons.has("log") && (
          <button
            type="button"
            class="bare"
            aria-label={say("log")}
            aria-keyshortcuts="L"
            onClick={() => game.openPanel({ type: "log" })}
          />
        )}
        {cover}
      </div>
      {children}
    </div>
  );
}

const RecentLog = memoByValue(({ lines, since }: LogProps): VNode => {
  const box = useFit(markCutSentences);
  return (
    <div class="recent-log" role="log" ref={box}>
      <LogParagraphs lines={lines} since={since} />
    </div>
  );
});
