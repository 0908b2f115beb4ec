// The list of a sheet's zones, and the form that edits one.

import type { VNode } from "preact";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { changedAt, removeZone, updateZone } from "../sheet/edits.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import { ZONE_KINDS, type Zone } from "../sheet/sheet.ts";
import { TextField } from "../widgets/fields.tsx";
import { PagedList } from "../widgets/paged-list.tsx";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";
import { TriggerCard } from "./trigger-card.tsx";

function extentOf({ from, to }: Zone): string {
  return say("zone_extent", { from: from.join(", "), to: to.join(", ") });
}

export function ZoneListPanel({ editor }: { editor: Editor }): VNode {
  const { zones } = editor.sheet;
  return (
    <EditorPanel editor={editor} title={say("zones")}>
      {zones.length === 0 && <p class="quiet">{say("no_zones")}</p>}
      <PagedList items={zones}>
        {(zone, index) => (
          <button
            type="button"
            key={index}
            class="list-row"
            data-zone={zone.kind}
            onClick={() => editor.openPanel({ type: "zone", index })}
          >
            <SymbolIcon outline={symbol("zone")} />
            <span>
              {zone.name || say("nameless")}{" "}
              <small>
                {say(zone.kind)} · {extentOf(zone)}
              </small>
            </span>
          </button>
        )}
      </PagedList>
    </EditorPanel>
  );
}

export function ZonePanel({ editor, index }: { editor: Editor; index: number }): VNode {
  const { sheet, review } = editor;
  const zone = sheet.zones[index];
  if (!zone) return <ZoneListPanel editor={editor} />;
  const { triggers } = zone;
  const change = (fields: Partial<Zone>, mergeKey?: string): boolean =>
    editor.edit(updateZone(sheet, index, fields), mergeKey && `zone/${index}/${mergeKey}`);
  const remove = (): void => {
    editor.edit(removeZone(sheet, index));
    editor.openPanel(null);
  };
  // The core points at a zone's first corner when one of its triggers is at fault.
  const errors = review?.problems.filter(
    ({ at, blocking }) => blocking && deepEqual(at, zone.from),
  );
  const footer = (
    <>
      <button type="button" onClick={remove}>
        {say("remove_zone")}
      </button>
      <button type="button" class="primary" onClick={() => editor.openPanel(null)}>
        {say("finished")}
      </button>
    </>
  );
  return (
    <EditorPanel editor={editor} title={say("zone")} footer={footer}>
      <TextField
        label={say("name")}
        value={zone.name}
        maxLength={80}
        onInput={(name) => change({ name }, "name")}
      />
      <div class="pair">
        {ZONE_KINDS.map((kind) => (
          <button
            type="button"
            key={kind}
            aria-pressed={kind === zone.kind}
            onClick={() => change({ kind })}
          >
            {say(kind)}
          </button>
        ))}
      </div>
      <small>
        {say(`${zone.kind}_text`)} {extentOf(zone)}.
      </small>
      <h3>{say("triggers")}</h3>
      <PagedList items={triggers}>
        {(trigger, i) => (
          <TriggerCard
            key={i}
            editor={editor}
            trigger={trigger}
            onChange={(fields, mergeKey) =>
              change({ triggers: changedAt(triggers, i, fields) }, mergeKey && `${i}/${mergeKey}`)
            }
            onRemove={() => change({ triggers: triggers.toSpliced(i, 1) })}
          />
        )}
      </PagedList>
      <div role="status">
        {errors?.map(({ message }) => (
          <p key={message} class="list-row" data-mood="unsolvable">
            <SymbolIcon outline={symbol("unsolvable")} />
            <span>{message}</span>
          </p>
        ))}
      </div>
      <button
        type="button"
        onClick={() => change({ triggers: [...triggers, { says: "", rule: "" }] })}
      >
        {say("add_trigger")}
      </button>
    </EditorPanel>
  );
}
