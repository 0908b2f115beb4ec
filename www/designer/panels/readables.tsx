import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { readFiles } from "../library/files.ts";
import { Mark } from "../mark.tsx";
import { borrow, readableOf, unwrite, write } from "../sheet/edits.ts";
import { comparable, freeName } from "../sheet/names.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { Drawer } from "./drawer.tsx";
import { ChoiceField, FilePicker, Paged, Search, TextField } from "./fields.tsx";

const GLIMPSE = 90;

function countOf({ readables }: Sheet): number {
  return Object.keys(readables).length;
}

export function Readables({ desk }: { desk: Desk }): VNode {
  const { sheet, library } = desk;
  const [search, setSearch] = useState("");
  const shown = Object.entries(sheet.readables).filter(([id, { name }]) =>
    comparable(`${name} ${id}`).toLowerCase().includes(comparable(search.trim()).toLowerCase()),
  );
  const lenders = library.sheets.filter((one) => one.id !== sheet.id && countOf(one) > 0);
  const bring = (sources: Sheet[]): void => {
    const before = countOf(desk.sheet);
    desk.editOrThrow(sources.reduce(borrow, desk.sheet));
    desk.tell(say("brought", { count: countOf(desk.sheet) - before }));
  };
  const bringFiles = async (files: File[]): Promise<void> => {
    const { arrivals, refusals } = await readFiles(files);
    bring(arrivals.flat().map((arrival) => arrival.sheet));
    if (refusals[0]) desk.tell(refusals[0].why);
  };
  const begin = (): void => {
    const id = freeName("writing", Object.keys(sheet.readables), "_");
    if (desk.edit(write(sheet, id, {}))) desk.open({ type: "readable", id });
  };
  const footer = (
    <>
      <FilePicker
        label={say("bring_from_file")}
        onPick={(files) => desk.attempt(() => bringFiles(files))}
      />
      <button type="button" class="primary" onClick={begin}>
        {say("write_one")}
      </button>
    </>
  );
  const isLong = countOf(sheet) > 8;
  return (
    <Drawer
      desk={desk}
      title={say("readables")}
      tall={isLong}
      lead={isLong && <Search value={search} onInput={setSearch} />}
      footer={footer}
    >
      {countOf(sheet) === 0 && <p class="quiet">{say("no_readables")}</p>}
      {lenders.length > 0 && (
        <div class="unlabelled">
          <ChoiceField
            label={say("bring_from_sheet")}
            value=""
            choices={[
              ["", say("bring_from_sheet")],
              ...lenders.map((one): [string, string] => [one.id, `${one.name} (${countOf(one)})`]),
            ]}
            onPick={(id) => desk.attempt(() => bring(lenders.filter((one) => one.id === id)))}
          />
        </div>
      )}
      <Paged items={shown}>
        {([id, { name, text }]) => (
          <button
            type="button"
            key={id}
            class="listed"
            onClick={() => desk.open({ type: "readable", id })}
          >
            <Mark outline={symbol("write")} />
            <span>
              {name || id}{" "}
              <small>{text.length > GLIMPSE ? `${text.slice(0, GLIMPSE)}…` : text}</small>
            </span>
          </button>
        )}
      </Paged>
    </Drawer>
  );
}

export function ReadablePanel({ desk, id }: { desk: Desk; id: string }): VNode {
  const { sheet, hand } = desk;
  const readable = readableOf(sheet, id);
  if (!readable) return <Readables desk={desk} />;
  const footer = (
    <>
      <button type="button" onClick={() => desk.edit(unwrite(sheet, id))}>
        {say("remove")}
      </button>
      <button type="button" class="primary" onClick={() => hand.hold({ kind: "readable", id })}>
        {say("place_it")}
      </button>
    </>
  );
  return (
    <Drawer desk={desk} title={say("readable")} footer={footer}>
      <TextField
        label={say("title")}
        value={readable.name}
        most={80}
        onInput={(name) => desk.edit(write(sheet, id, { name }), `${id}/name`)}
      />
      <TextField
        label={say("text")}
        value={readable.text}
        lines={9}
        most={20_000}
        onInput={(text) => desk.edit(write(sheet, id, { text }), `${id}/text`)}
      />
    </Drawer>
  );
}
