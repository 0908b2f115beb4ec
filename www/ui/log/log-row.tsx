import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { useFit } from "../hooks/use-fit.ts";
import type { LogProps } from "./log-paragraphs.tsx";
import { LogParagraphs } from "./log-paragraphs.tsx";

/** The end of the log, and beside it whatever can be done with the tile underfoot. */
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
