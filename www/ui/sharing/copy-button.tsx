import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../page-content.ts";
import { CopyableText } from "./copyable-text.tsx";

interface CopyProps {
  text: string | null;
  label: string;
  /**
   * Shows the text from the start, because an in-app browser may fail to copy without any error.
   */
  showsText?: boolean;
}

/** A button that copies `text`. Where a frame forbids that, it shows the text, selected. */
export function CopyButton({ text, label, showsText }: CopyProps): VNode {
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
      <p class="copy-result" role="status">
        {outcome === "copied" && say("copied")}
        {outcome === "by_hand" && say("copy_by_hand")}
      </p>
      {(outcome === "by_hand" || showsText) && (
        <CopyableText
          text={text ?? ""}
          label={say("copy_by_hand")}
          focused={outcome === "by_hand"}
        />
      )}
    </>
  );
}
