// One row of the manifest panel, as a summary and as a form.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, symbol } from "../designer-content.ts";
import type { SheetsWasm } from "../files/load-sheets-wasm.ts";
import type { ManifestRow } from "../sheet/sheet.ts";
import { TextField } from "../widgets/fields.tsx";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";
import { refsOf, registryAnswer, withRefs } from "./rows.ts";

interface RowProps {
  row: ManifestRow;
  wasm: SheetsWasm | null;
}

function Answers({ row, wasm, inFull }: RowProps & { inFull?: boolean }): VNode {
  return (
    <>
      {refsOf(row).map((ref, index) => {
        const { answer, why } = wasm?.answer(ref) ?? {};
        return (
          <small key={index} class="ref-answer" data-answer={answer}>
            <code>{ref}</code> {answer && <b>{say(`answer_${answer}`)}</b>}{" "}
            {(inFull || answer === "nonsense") && why}
          </small>
        );
      })}
    </>
  );
}

export function RowSummary({ row, wasm, onOpen }: RowProps & { onOpen(): void }): VNode {
  const live = wasm && registryAnswer(row, wasm.answer);
  const isOutdated = live !== null && live !== row.have;
  const state = [row.have ? say("have") : say("lack"), ...(isOutdated ? [say("outdated")] : [])];
  return (
    <button
      type="button"
      class="list-row"
      data-mood={row.have ? "solvable" : "remarks"}
      onClick={onOpen}
    >
      <SymbolIcon outline={row.have ? symbol("solvable") : symbol("lacking")} />
      <span>
        {row.need || say("nameless")} <Answers row={row} wasm={wasm} />
      </span>{" "}
      <em>{state.join(", ")}</em>
    </button>
  );
}

interface EditorProps extends RowProps {
  onChange(row: ManifestRow, mergeKey?: string): void;
  onRemove(): void;
  onClose(): void;
}

export function RowEditor({ row, wasm, onChange, onRemove, onClose }: EditorProps): VNode {
  // The box keeps its blank lines while they are being typed, and the row does not.
  const [typed, setTyped] = useState(refsOf(row).join("\n"));
  const retype = (text: string): void => {
    setTyped(text);
    const refs = text.split("\n").filter((ref) => ref.trim());
    onChange(withRefs(row, refs), "ref");
  };
  return (
    <div class="field-card">
      <TextField
        label={say("need")}
        value={row.need ?? ""}
        onInput={(need) => onChange({ ...row, need }, "need")}
      />
      <TextField
        label={say("refs")}
        value={typed}
        lines={2}
        exact
        placeholder={say("ref_example")}
        onInput={retype}
      />
      <div role="status">
        <Answers row={row} wasm={wasm} inFull />
      </div>
      <button
        type="button"
        class="switch"
        role="switch"
        aria-checked={row.have === true}
        onClick={() => onChange({ ...row, have: !row.have })}
      >
        {say("have_it")}
      </button>
      <div class="pair">
        <button type="button" onClick={onRemove}>
          {say("remove")}
        </button>
        <button type="button" class="primary" onClick={onClose}>
          {say("finished")}
        </button>
      </div>
    </div>
  );
}
