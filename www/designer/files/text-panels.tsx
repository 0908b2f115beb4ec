// Exports and imports sheets as text, for in-app browsers that can neither save nor open a file.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import type { Sheet } from "../sheet/sheet.ts";
import { TextField } from "../widgets/fields.tsx";
import { type Export, exportOf } from "./export.ts";
import { importAndReport } from "./file-buttons.tsx";

/** A phone is slow to lay out a longer text, so it is shown only if it must be copied by hand. */
const MAX_SHOWN = 200_000;

export function ExportTextPanel({ editor, sheets }: { editor: Editor; sheets: Sheet[] }): VNode {
  const [exported, setExported] = useState<Export | null>(null);
  const [isByHand, setByHand] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  // The text is prepared in advance, since Safari lets a page copy only during the tap itself.
  useEffect(
    () => void editor.tryAction(async () => setExported(await exportOf(sheets, "json"))),
    [sheets],
  );
  useLayoutEffect(() => {
    if (isByHand) box.current?.focus();
  }, [isByHand]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(exported?.text ?? "");
      editor.showNotice(say("text_copied"));
    } catch {
      setByHand(true);
      editor.showNotice(say("copy_text_by_hand"));
    }
  };
  const footer = (
    <button type="button" class="primary" disabled={!exported} onClick={copy}>
      {say("copy_text")}
    </button>
  );
  return (
    <EditorPanel editor={editor} title={say("export_all_text")} footer={footer}>
      <p class="quiet">
        {say("text_help")} {exported && say("text_length", { length: exported.text.length })}
      </p>
      {exported?.isBackup && <small>{say("exported_backup")}</small>}
      {exported && (isByHand || exported.text.length <= MAX_SHOWN) && (
        <textarea
          class="exact"
          readOnly
          rows={9}
          wrap="off"
          value={exported.text}
          aria-label={say("text")}
          ref={box}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </EditorPanel>
  );
}

export function ImportTextPanel({ editor }: { editor: Editor }): VNode {
  const [text, setText] = useState("");
  const footer = (
    <button
      type="button"
      class="primary"
      disabled={!text.trim()}
      onClick={() => importAndReport(editor, [new File([text], say("pasted_text"))])}
    >
      {say("import")}
    </button>
  );
  return (
    <EditorPanel editor={editor} title={say("import_text")} footer={footer}>
      <TextField label={say("paste_here")} value={text} lines={9} exact onInput={setText} />
    </EditorPanel>
  );
}
