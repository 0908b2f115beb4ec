import type { VNode } from "preact";
import type { Line } from "../../core/api.ts";
import { say } from "../../page-content.ts";

export interface LogProps {
  lines: Line[];
  /** Turns before this one are dimmed. */
  since: number;
}

/** Shows log lines as one paragraph for each turn. */
export function LogParagraphs({ lines, since }: LogProps): VNode {
  const turns = new Map<number, Line[]>();
  for (const line of lines) turns.set(line.turn, [...(turns.get(line.turn) ?? []), line]);
  return (
    <>
      {[...turns].map(([turn, ofTurn]) => (
        <p key={turn} class={turn < since ? "old" : undefined}>
          {mergeRepeats(ofTurn).map(logSentence)}
        </p>
      ))}
    </>
  );
}

export function logSentence({ text, colour }: Line): VNode {
  return (
    <span key={text} style={{ color: colour }}>
      {text}{" "}
    </span>
  );
}

/** Three rats that do the same thing get one sentence, with a count. */
function mergeRepeats(lines: Line[]): Line[] {
  return [...new Map(lines.map((line) => [line.text, line])).values()].map((line) => {
    const count = lines.filter(({ text }) => text === line.text).length;
    return count === 1 ? line : { ...line, text: say("repeated", { line: line.text, count }) };
  });
}
