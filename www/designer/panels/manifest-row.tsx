import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, symbol } from "../designer-content.ts";
import type { Reader } from "../library/files.ts";
import { Mark } from "../mark.tsx";
import { liveAnswer, refsOf, withRefs } from "../sheet/manifest.ts";
import type { Row } from "../sheet/sheet.ts";
import { TextField } from "./fields.tsx";

interface RowProps {
  row: Row;
  reader: Reader | null;
}

function Answers({ row, reader, inFull }: RowProps & { inFull?: boolean }): VNode {
  return (
    <>
      {refsOf(row).map((ref, index) => {
        const { answer, why } = reader?.answer(ref) ?? {};
        return (
          <small key={index} class="answer" data-answer={answer}>
            <code>{ref}</code> {answer && <b>{say(`answer_${answer}`)}</b>}{" "}
            {(inFull || answer === "nonsense") && why}
          </small>
        );
      })}
    </>
  );
}

export function RowSummary({ row, reader, onOpen }: RowProps & { onOpen(): void }): VNode {
  const live = reader && liveAnswer(row, reader.answer);
  const isOutdated = live !== null && live !== row.have;
  const state = [row.have ? say("have") : say("lack"), ...(isOutdated ? [say("outdated")] : [])];
  return (
    <button
      type="button"
      class="listed"
      data-mood={row.have ? "solvable" : "remarks"}
      onClick={onOpen}
    >
      <Mark outline={row.have ? symbol("solvable") : symbol("lacking")} />
      <span>
        {row.need || say("nameless")} <Answers row={row} reader={reader} />
      </span>{" "}
      <em>{state.join(", ")}</em>
    </button>
  );
}

interface EditorProps extends RowProps {
  onChange(row: Row, topic?: string): void;
  onRemove(): void;
  onClose(): void;
}

export function RowEditor({ row, reader, onChange, onRemove, onClose }: EditorProps): VNode {
  // The box keeps its blank lines while they are being typed, and the row does not.
  const [typed, setTyped] = useState(refsOf(row).join("\n"));
  const retype = (text: string): void => {
    setTyped(text);
    const refs = text.split("\n").filter((ref) => ref.trim());
    onChange(withRefs(row, refs), "ref");
  };
  return (
    <div class="card-of-fields">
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
        example={say("ref_example")}
        onInput={retype}
      />
      <div role="status">
        <Answers row={row} reader={reader} inFull />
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
