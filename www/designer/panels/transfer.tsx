// Sheets go out and come in as files, and as text for the in-app browsers that can do neither.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { download, type Export, exportOf, type Format } from "../library/export.ts";
import { importFiles } from "../library/files.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { Drawer } from "./drawer.tsx";
import { FilePicker, TextField } from "./fields.tsx";

/** A phone is slow to lay out a longer text, so it is shown only if it must be copied by hand. */
const MOST_SHOWN = 200_000;

export function exportToFile(
  desk: Desk,
  sheets: Sheet[],
  stem: string,
  format: Format,
): Promise<void> {
  return desk.attempt(async () => {
    const made = await exportOf(sheets, format);
    download(stem, made);
    // A page is not told when a download fails.
    desk.tell(made.isBackup ? `${say("exported_backup")} ${say("exported")}` : say("exported"));
  });
}

function take(desk: Desk, files: File[]): Promise<void> {
  return desk.attempt(async () =>
    desk.open({ type: "receipts", receipts: await importFiles(desk.library, files) }),
  );
}

export function ImportButton({ desk, label }: { desk: Desk; label: string }): VNode {
  return <FilePicker label={label} onPick={(files) => take(desk, files)} />;
}

export function ExportAllButton({ desk }: { desk: Desk }): VNode {
  return (
    <button type="button" onClick={() => exportToFile(desk, desk.library.sheets, "sheets", "json")}>
      {say("export_all")}
    </button>
  );
}

export function TextButtons({ desk }: { desk: Desk }): VNode {
  return (
    <div class="pair">
      <button type="button" onClick={() => desk.open({ type: "paste" })}>
        {say("import_text")}
      </button>
      <button
        type="button"
        onClick={() => desk.open({ type: "text", sheets: desk.library.sheets })}
      >
        {say("export_all_text")}
      </button>
    </div>
  );
}

export function TextPanel({ desk, sheets }: { desk: Desk; sheets: Sheet[] }): VNode {
  const [made, setMade] = useState<Export | null>(null);
  const [isByHand, setByHand] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  // It is made beforehand, since Safari lets a page copy only during the tap itself.
  useEffect(() => void desk.attempt(async () => setMade(await exportOf(sheets, "json"))), [sheets]);
  useLayoutEffect(() => {
    if (isByHand) box.current?.focus();
  }, [isByHand]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(made?.text ?? "");
      desk.tell(say("text_copied"));
    } catch {
      setByHand(true);
      desk.tell(say("copy_text_by_hand"));
    }
  };
  const footer = (
    <button type="button" class="primary" disabled={!made} onClick={copy}>
      {say("copy_text")}
    </button>
  );
  return (
    <Drawer desk={desk} title={say("export_all_text")} footer={footer}>
      <p class="quiet">
        {say("text_help")} {made && say("text_length", { length: made.text.length })}
      </p>
      {made?.isBackup && <small>{say("exported_backup")}</small>}
      {made && (isByHand || made.text.length <= MOST_SHOWN) && (
        <textarea
          class="exact"
          readOnly
          rows={9}
          wrap="off"
          value={made.text}
          aria-label={say("text")}
          ref={box}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </Drawer>
  );
}

export function PastePanel({ desk }: { desk: Desk }): VNode {
  const [text, setText] = useState("");
  const footer = (
    <button
      type="button"
      class="primary"
      disabled={!text.trim()}
      onClick={() => take(desk, [new File([text], say("pasted_text"))])}
    >
      {say("import")}
    </button>
  );
  return (
    <Drawer desk={desk} title={say("import_text")} footer={footer}>
      <TextField label={say("paste_here")} value={text} lines={9} exact onInput={setText} />
    </Drawer>
  );
}
