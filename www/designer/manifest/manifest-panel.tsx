import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { ExportAllButton, ImportButton, TextButtons } from "../files/file-buttons.tsx";
import { loadSheetsWasm, type SheetsWasm } from "../files/load-sheets-wasm.ts";
import type { ManifestRow } from "../sheet/sheet.ts";
import { TextField } from "../widgets/fields.tsx";
import { PagedList } from "../widgets/paged-list.tsx";
import { RowEditor, RowSummary } from "./manifest-row.tsx";
import { registryAnswer, suggestedRows } from "./rows.ts";

/** Edits the open sheet's manifest and its draft note. */
export function ManifestPanel({ editor }: { editor: Editor }): VNode {
  const { sheet, catalogue } = editor;
  const rows = sheet.manifest;
  const [wasm, setWasm] = useState<SheetsWasm | null>(null);
  const [openIndex, setOpenIndex] = useState<number | null>(null);
  useEffect(() => void editor.tryAction(async () => setWasm(await loadSheetsWasm())), [editor]);

  const saveRows = (manifest: ManifestRow[], mergeKey?: string): boolean =>
    editor.edit({ ...sheet, manifest }, mergeKey);
  const live = rows.map((row) => (wasm ? registryAnswer(row, wasm.answer) : null));
  const outdated = rows.filter(({ have }, i) => (live[i] ?? have) !== have).length;
  const suggested = suggestedRows(sheet, catalogue);
  const addRow = (): void => {
    if (saveRows([...rows, { need: "", have: false }])) setOpenIndex(rows.length);
  };
  const rowEditor = (row: ManifestRow, index: number): VNode => (
    <RowEditor
      key={`open/${index}`}
      row={row}
      wasm={wasm}
      onChange={(changed, mergeKey) =>
        saveRows(rows.with(index, changed), mergeKey && `row/${index}/${mergeKey}`)
      }
      onClose={() => setOpenIndex(null)}
      onRemove={() => {
        setOpenIndex(null);
        saveRows(rows.toSpliced(index, 1));
      }}
    />
  );
  // The last row's editor is outside the paged list, which may not yet show that far down.
  const last = openIndex === rows.length - 1 ? rows[openIndex] : undefined;
  const footer = (
    <>
      <ExportAllButton editor={editor} />
      <ImportButton editor={editor} label={say("import_batch")} />
    </>
  );
  const have = rows.filter((row) => row.have).length;
  return (
    <EditorPanel editor={editor} title={say("manifest")} footer={footer}>
      <p class="quiet">
        {rows.length > 0 ? say("manifest_tally", { have, rows: rows.length }) : say("no_rows")}
      </p>
      <PagedList items={last ? rows.slice(0, -1) : rows}>
        {(row, index) =>
          index === openIndex ? (
            rowEditor(row, index)
          ) : (
            <RowSummary key={index} row={row} wasm={wasm} onOpen={() => setOpenIndex(index)} />
          )
        }
      </PagedList>
      {last && rowEditor(last, rows.length - 1)}
      <div class="pair">
        <button type="button" onClick={addRow}>
          {say("add_row")}
        </button>
        {outdated > 0 && (
          <button
            type="button"
            onClick={() => saveRows(rows.map((row, i) => ({ ...row, have: live[i] ?? row.have })))}
          >
            {say("take_answers", { count: outdated })}
          </button>
        )}
      </div>
      {suggested.length > 0 && (
        <>
          <h3>{say("suggested")}</h3>
          <div class="suggestions">
            <PagedList items={suggested}>
              {(row) => (
                <button
                  type="button"
                  key={row.ref}
                  aria-label={say("add_named", { name: row.need })}
                  onClick={() => saveRows([...rows, row])}
                >
                  + {row.need}
                </button>
              )}
            </PagedList>
            {suggested.length > 1 && (
              <button
                type="button"
                class="primary"
                onClick={() => saveRows([...rows, ...suggested])}
              >
                {say("add_all", { count: suggested.length })}
              </button>
            )}
          </div>
        </>
      )}
      <TextField
        label={say("draft_note")}
        value={sheet.draftNote}
        lines={3}
        onInput={(draftNote) => editor.edit({ ...sheet, draftNote }, "draftNote")}
      />
      <small>{say("manifest_tool")}</small>
      <TextButtons editor={editor} />
    </EditorPanel>
  );
}
