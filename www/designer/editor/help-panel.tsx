import type { VNode } from "preact";
import { say, symbol } from "../designer-content.ts";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";
import type { Editor } from "./editor.ts";
import { EditorPanel } from "./editor-panel.tsx";

const TOPICS = ["dig", "place", "solvable", "fit", "share"];

/** The short guide that opens on a first visit. */
export function HelpPanel({ editor }: { editor: Editor }): VNode {
  const footer = (
    <>
      <button type="button" onClick={() => editor.openPanel({ type: "new-floor", into: null })}>
        {say("start_from_cave")}
      </button>
      <button type="button" class="primary" onClick={() => editor.openPanel(null)}>
        {say("start_digging")}
      </button>
    </>
  );
  return (
    <EditorPanel editor={editor} title={say("welcome")} footer={footer}>
      {TOPICS.map((topic) => (
        <p key={topic} class="help-topic">
          <SymbolIcon outline={symbol(topic)} />
          <span>{say(`help_${topic}`)}</span>
        </p>
      ))}
      <small>{say("credits")}</small>
    </EditorPanel>
  );
}
