// The list of a sheet's own readables, and the form that edits one.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { readFiles } from "../files/import.ts";
import { copyReadables, readableOf, removeReadable, writeReadable } from "../sheet/edits.ts";
import { comparable, freeName } from "../sheet/names.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { ChoiceField, SearchField, TextField } from "../widgets/fields.tsx";
import { FilePicker } from "../widgets/file-picker.tsx";
import { PagedList } from "../widgets/paged-list.tsx";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";

const PREVIEW_LENGTH = 90;

function countOf({ readables }: Sheet): number {
  return Object.keys(readables).length;
}

export function ReadableListPanel({ editor }: { editor: Editor }): VNode {
  const { sheet, library } = editor;
  const [search, setSearch] = useState("");
  const shown = Object.entries(sheet.readables).filter(([id, { name }]) =>
    comparable(`${name} ${id}`).toLowerCase().includes(comparable(search.trim()).toLowerCase()),
  );
  const otherSheets = library.sheets.filter((one) => one.id !== sheet.id && countOf(one) > 0);
  const copyFrom = (sources: Sheet[]): void => {
    const before = countOf(editor.sheet);
    editor.editOrThrow(sources.reduce(copyReadables, editor.sheet));
    editor.showNotice(say("brought", { count: countOf(editor.sheet) - before }));
  };
  const copyFromFiles = async (files: File[]): Promise<void> => {
    const { sheetsByFile, refusals } = await readFiles(files);
    copyFrom(sheetsByFile.flat().map((imported) => imported.sheet));
    if (refusals[0]) editor.showNotice(refusals[0].why);
  };
  const addReadable = (): void => {
    const id = freeName("writing", Object.keys(sheet.readables), "_");
    if (editor.edit(writeReadable(sheet, id, {}))) editor.openPanel({ type: "readable", id });
  };
  const footer = (
    <>
      <FilePicker
        label={say("bring_from_file")}
        onPick={(files) => editor.tryAction(() => copyFromFiles(files))}
      />
      <button type="button" class="primary" onClick={addReadable}>
        {say("write_one")}
      </button>
    </>
  );
  const isLong = countOf(sheet) > 8;
  return (
    <EditorPanel
      editor={editor}
      title={say("readables")}
      tall={isLong}
      filters={isLong && <SearchField value={search} onInput={setSearch} />}
      footer={footer}
    >
      {countOf(sheet) === 0 && <p class="quiet">{say("no_readables")}</p>}
      {otherSheets.length > 0 && (
        <div class="unlabelled">
          <ChoiceField
            label={say("bring_from_sheet")}
            value=""
            choices={[
              ["", say("bring_from_sheet")],
              ...otherSheets.map((one): [string, string] => [
                one.id,
                `${one.name} (${countOf(one)})`,
              ]),
            ]}
            onPick={(id) =>
              editor.tryAction(() => copyFrom(otherSheets.filter((one) => one.id === id)))
            }
          />
        </div>
      )}
      <PagedList items={shown}>
        {([id, { name, text }]) => (
          <button
            type="button"
            key={id}
            class="list-row"
            onClick={() => editor.openPanel({ type: "readable", id })}
          >
            <SymbolIcon outline={symbol("write")} />
            <span>
              {name || id}{" "}
              <small>
                {text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text}
              </small>
            </span>
          </button>
        )}
      </PagedList>
    </EditorPanel>
  );
}

export function ReadablePanel({ editor, id }: { editor: Editor; id: string }): VNode {
  const { sheet, activeTool } = editor;
  const readable = readableOf(sheet, id);
  if (!readable) return <ReadableListPanel editor={editor} />;
  const footer = (
    <>
      <button type="button" onClick={() => editor.edit(removeReadable(sheet, id))}>
        {say("remove")}
      </button>
      <button
        type="button"
        class="primary"
        onClick={() => activeTool.chooseStamp({ kind: "readable", id })}
      >
        {say("place_it")}
      </button>
    </>
  );
  return (
    <EditorPanel editor={editor} title={say("readable")} footer={footer}>
      <TextField
        label={say("title")}
        value={readable.name}
        maxLength={80}
        onInput={(name) => editor.edit(writeReadable(sheet, id, { name }), `${id}/name`)}
      />
      <TextField
        label={say("text")}
        value={readable.text}
        lines={9}
        maxLength={20_000}
        onInput={(text) => editor.edit(writeReadable(sheet, id, { text }), `${id}/text`)}
      />
    </EditorPanel>
  );
}
