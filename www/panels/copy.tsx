import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../page-content.ts";
import { SelectedText } from "./selected-text.tsx";

interface CopyProps {
  text: string | null;
  label: string;
  /** The text is shown from the start. The browser inside an app may drop a copy without a word. */
  shown?: boolean;
}

/** A button that copies `text`. Where a frame forbids that, it shows the text, selected. */
export function Copy({ text, label, shown }: CopyProps): VNode {
  const [outcome, setOutcome] = useState<"copied" | "by_hand" | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text ?? "");
      setOutcome("copied");
    } catch {
      setOutcome("by_hand");
    }
  };
  return (
    <>
      <button type="button" disabled={text === null} onClick={copy}>
        {label}
      </button>
      <p class="shared" role="status">
        {outcome === "copied" && say("copied")}
        {outcome === "by_hand" && say("copy_by_hand")}
      </p>
      {outcome === "by_hand" ? (
        <SelectedText text={text ?? ""} label={say("copy_by_hand")} />
      ) : (
        shown && (
          <textarea
            class="shared"
            readOnly
            rows={3}
            translate={false}
            value={text ?? ""}
            aria-label={say("copy_by_hand")}
            onFocus={(event) => event.currentTarget.select()}
          />
        )
      )}
    </>
  );
}
