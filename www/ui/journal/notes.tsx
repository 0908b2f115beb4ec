import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { Edit } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { LineForm } from "../widgets/line-form.tsx";

/** Lists the player's own notes, the latest first. A tap on one edits it. */
export function Notes({ game, notes }: { game: Game; notes: string[] }): VNode {
  const [open, setOpen] = useState<number | null>(null);
  const write = (edit: Edit): boolean => {
    const written = game.play.editNotes(edit);
    if (written) setOpen(null);
    return written;
  };
  const row = (note: string, index: number): VNode =>
    index === open ? (
      <LineForm
        key={index}
        label={say("note")}
        submitLabel={say("save")}
        initial={note}
        onSubmit={(text) => write({ type: "change_note", index, text })}
      >
        <div class="pair">
          <button type="button" onClick={() => write({ type: "remove_note", index })}>
            {say("remove")}
          </button>
          <button type="button" onClick={() => setOpen(null)}>
            {say("cancel")}
          </button>
        </div>
      </LineForm>
    ) : (
      <button
        type="button"
        key={index}
        class="note"
        aria-label={say("change_note", { text: note })}
        onClick={() => setOpen(index)}
      >
        <span translate={false}>{note}</span>
        <small>{say("edit")}</small>
      </button>
    );
  return (
    <>
      <LineForm
        label={say("new_note")}
        submitLabel={say("add")}
        onSubmit={(text) => write({ type: "add_note", text })}
      />
      {notes.length === 0 && <p class="quiet">{say("no_notes")}</p>}
      {notes.map(row).reverse()}
    </>
  );
}
