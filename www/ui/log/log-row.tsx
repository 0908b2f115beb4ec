import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { useFit } from "../hooks/use-fit.ts";
import type { LogProps } from "./log-paragraphs.tsx";
import { LogParagraphs } from "./log-paragraphs.tsx";

/**
 * The last few lines of the log.
 * Its children are the notices that cover it and the buttons beside it.
 */
export function LogRow({ game, children }: { game: Game; children: ComponentChildren }): VNode {
  const { turn } = game.view;
  return (
    <div class="log-row">
      <div class="log-box">
        <RecentLog lines={game.play.recentLog} since={turn - 1} />
        <button
          type="button"
          class="bare"
          aria-label={say("log")}
          aria-keyshortcuts="L"
          onClick={() => game.openPanel({ type: "log" })}
        />
      </div>
      {children}
    </div>
  );
}

function RecentLog({ lines, since }: LogProps): VNode {
  const box = useFit(markCutSentences, lines);
  return (
    <div class="recent-log" role="log" ref={box}>
      <LogParagraphs lines={lines} since={since} />
    </div>
  );
}

/**
 * Hides sentences that the top edge would cut. If even the newest is too long, its start is shown.
 */
function markCutSentences(log: HTMLElement): void {
  const sentences = [...log.querySelectorAll("span")];
  for (const one of sentences) one.removeAttribute("data-cut");
  log.removeAttribute("data-long");
  const { top } = log.getBoundingClientRect();
  const cut = sentences.filter((one) => one.getBoundingClientRect().top < top - 1);
  if (cut.length === sentences.length && cut.pop()) log.toggleAttribute("data-long");
  for (const one of cut) one.toggleAttribute("data-cut");
}
