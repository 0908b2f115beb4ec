import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { loadReader, type Reader } from "../library/files.ts";
import { liveAnswer, suggestedRows } from "../sheet/manifest.ts";
import type { Row } from "../sheet/sheet.ts";
import { Drawer } from "./drawer.tsx";
import { Paged, TextField } from "./fields.tsx";
import { RowEditor, RowSummary } from "./manifest-row.tsx";
import { ExportAllButton, ImportButton, TextButtons } from "./transfer.tsx";

export function Manifest({ desk }: { desk: Desk }): VNode {
  const { sheet, catalogue } = desk;
  const rows = sheet.manifest;
  const [reader, setReader] = useState<Reader | null>(null);
  const [open, setOpen] = useState<number | null>(null);
  useEffect(() => void desk.attempt(async () => setReader(await loadReader())), [desk]);

  const keep = (manifest: Row[], topic?: string): boolean =>
    desk.edit({ ...sheet, manifest }, topic);
  const live = rows.map((row) => (reader ? liveAnswer(row, reader.answer) : null));
  const outdated = rows.filter(({ have }, i) => (live[i] ?? have) !== have).length;
  const suggested = suggestedRows(sheet, catalogue);
  const addRow = (): void => {
    if (keep([...rows, { need: "", have: false }])) setOpen(rows.length);
  };
  const editor = (row: Row, index: number): VNode => (
    <RowEditor
      key={`open/${index}`}
      row={row}
      reader={reader}
      onChange={(changed, topic) =>
        keep(rows.with(index, changed), topic && `row/${index}/${topic}`)
      }
      onClose={() => setOpen(null)}
      onRemove={() => {
        setOpen(null);
        keep(rows.toSpliced(index, 1));
      }}
    />
  );
  // The newest row's editor stands apart, since a long list may not be shown down to it.
  const last = open === rows.length - 1 ? rows[open] : undefined;
  const footer = (
    <>
      <ExportAllButton desk={desk} />
      <ImportButton desk={desk} label={say("import_batch")} />
    </>
  );
  const have = rows.filter((row) => row.have).length;
  return (
    <Drawer desk={desk} title={say("manifest")} footer={footer}>
      <p class="quiet">
        {rows.length > 0 ? say("manifest_tally", { have, rows: rows.length }) : say("no_rows")}
      </p>
      <Paged items={last ? rows.slice(0, -1) : rows}>
        {(row, index) =>
          index === open ? (
            editor(row, index)
          ) : (
            <RowSummary key={index} row={row} reader={reader} onOpen={() => setOpen(index)} />
          )
        }
      </Paged>
      {last && editor(last, rows.length - 1)}
      <div class="pair">
        <button type="button" onClick={addRow}>
          {say("add_row")}
        </button>
        {outdated > 0 && (
          <button
            type="button"
            onClick={() => keep(rows.map((row, i) => ({ ...row, have: live[i] ?? row.have })))}
          >
            {say("take_answers", { count: outdated })}
          </button>
        )}
      </div>
      {suggested.length > 0 && (
        <>
          <h3>{say("suggested")}</h3>
          <div class="offers">
            <Paged items={suggested}>
              {(row) => (
                <button
                  type="button"
                  key={row.ref}
                  aria-label={say("add_named", { name: row.need })}
                  onClick={() => keep([...rows, row])}
                >
                  + {row.need}
                </button>
              )}
            </Paged>
            {suggested.length > 1 && (
              <button type="button" class="primary" onClick={() => keep([...rows, ...suggested])}>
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
        onInput={(draftNote) => desk.edit({ ...sheet, draftNote }, "draftNote")}
      />
      <small>{say("manifest_tool")}</small>
      <TextButtons desk={desk} />
    </Drawer>
  );
}
