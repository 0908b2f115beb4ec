// The floor panel's controls for the dungeon that the floor is in.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { moveFloor, nameRefusal, renameDungeon } from "../library/dungeons.ts";
import { MAX_NAME_LENGTH, type Sheet } from "../sheet/sheet.ts";
import { ChoiceField, TextField } from "../widgets/fields.tsx";

interface Typing {
  typed: string;
  /** The dungeon's name before the typing began. */
  original: string;
  /** The name that was saved after the latest keystroke. */
  saved: string;
  refusal: string | null;
}

/**
 * The name is saved as it is typed, so that closing the page loses nothing. If it is refused, the
 * original name comes back, and not the last prefix that was accepted.
 */
export function useDungeonName(editor: Editor): { field: VNode; refusal: VNode | null } {
  const { library, sheet } = editor;
  const [latest, setTyping] = useState<Typing | null>(null);
  // The floor may have been moved since, or its dungeon renamed in another tab.
  const typing = latest?.saved === sheet.dungeon ? latest : null;
  const type = (typed: string): void => {
    const original = typing?.original ?? sheet.dungeon;
    const name = typed.trim();
    const refusal = name === original ? null : nameRefusal(library, editor.sheet.dungeon, name);
    const saved = refusal ? original : name;
    renameDungeon(library, editor.sheet.dungeon, saved);
    setTyping({ typed, original, saved, refusal });
    editor.update();
  };
  const field = (
    <TextField
      label={say("dungeon_name")}
      value={typing?.typed ?? sheet.dungeon}
      maxLength={MAX_NAME_LENGTH}
      onInput={type}
      onBlur={() => !typing?.refusal && setTyping(null)}
    />
  );
  const refusal = typing?.refusal ? (
    <p class="toast warning" role="alert">
      {say("name_kept", { why: typing.refusal, name: sheet.dungeon })}
    </p>
  ) : null;
  return { field, refusal };
}

export function DungeonPicker({ editor, sheet }: { editor: Editor; sheet: Sheet }): VNode | null {
  const { library } = editor;
  const choices: (string | null)[] = library.dungeons.filter((one) => one !== sheet.dungeon);
  if (library.floorsOf(sheet.dungeon).length > 1) choices.push(null);
  if (choices.length === 0) return null;
  const move = (index: string): void => {
    const into = index === "" ? undefined : choices[Number(index)];
    if (into === undefined) return;
    const dungeon = moveFloor(library, sheet, into);
    editor.showNotice(say("floor_moved", { name: sheet.name, dungeon }));
  };
  return (
    <div class="unlabelled">
      <ChoiceField
        label={say("move_floor")}
        value=""
        choices={[
          ["", say("move_floor")],
          ...choices.map((name, i): [string, string] => [`${i}`, name ?? say("to_new_dungeon")]),
        ]}
        onPick={(index) => editor.tryAction(() => move(index))}
      />
    </div>
  );
}
