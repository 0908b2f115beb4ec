import type { VNode } from "preact";
import { say } from "../../page-content.ts";

/**
 * Says where a resumed run was left.
 * In a fight it covers the log, and says only what is hunting the player.
 */
export function Briefing({ lines, hunted }: { lines: string[]; hunted: boolean }): VNode {
  return (
    <div class="briefing" role="note" aria-label={say("briefing")}>
      <small>{say("briefing")}</small>
      {(hunted ? lines.slice(1, 2) : lines).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
