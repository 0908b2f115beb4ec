// The import and export buttons that several panels share.

import type { VNode } from "preact";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { FilePicker } from "../widgets/file-picker.tsx";
import { download, exportOf, type Format } from "./export.ts";
import { importFiles } from "./import.ts";

export function exportToFile(
  editor: Editor,
  sheets: Sheet[],
  stem: string,
  format: Format,
): Promise<void> {
  return editor.tryAction(async () => {
    const exported = await exportOf(sheets, format);
    download(stem, exported);
    // The notice cannot claim success, because a page is not told when a download fails.
    editor.showNotice(
      exported.isBackup ? `${say("exported_backup")} ${say("exported")}` : say("exported"),
    );
  });
}

export function importAndReport(editor: Editor, files: File[]): Promise<void> {
  return editor.tryAction(async () =>
    editor.openPanel({ type: "import-results", results: await importFiles(editor.library, files) }),
  );
}

export function ImportButton({ editor, label }: { editor: Editor; label: string }): VNode {
  return <FilePicker label={label} onPick={(files) => importAndReport(editor, files)} />;
}

export function ExportAllButton({ editor }: { editor: Editor }): VNode {
  return (
    <button
      type="button"
      onClick={() => exportToFile(editor, editor.library.sheets, "sheets", "json")}
    >
      {say("export_all")}
    </button>
  );
}

export function TextButtons({ editor }: { editor: Editor }): VNode {
  return (
    <div class="pair">
      <button type="button" onClick={() => editor.openPanel({ type: "import-text" })}>
        {say("import_text")}
      </button>
      <button
        type="button"
        onClick={() => editor.openPanel({ type: "export-text", sheets: editor.library.sheets })}
      >
        {say("export_all_text")}
      </button>
    </div>
  );
}
