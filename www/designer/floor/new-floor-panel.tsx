import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { blankFloor } from "../library/blank-floor.ts";
import { addFloor } from "../library/dungeons.ts";
import { type Floor, MAX_DEPTH } from "../sheet/sheet.ts";
import { ChoiceField, TextField } from "../widgets/fields.tsx";
import { depthChoices } from "./floor-panel.tsx";

/** Adds a floor to the dungeon `into`, or to a new dungeon if that is null. */
export function NewFloorPanel({ editor, into }: { editor: Editor; into: string | null }): VNode {
  const { library, core, catalogue } = editor;
  const above = into === null ? undefined : library.floorsOf(into).at(-1);
  const [depth, setDepth] = useState(Math.min(MAX_DEPTH, (above?.depth ?? 0) + 1));
  const [seed, setSeed] = useState("");
  const [isBusy, setBusy] = useState(false);
  const start = async (make: () => Floor | Promise<Floor>): Promise<void> => {
    setBusy(true);
    await editor.tryAction(async () => {
      const floor = await make();
      if (into === null) editor.dropPlaceholder();
      editor.openSheet(addFloor(library, floor, into));
    });
    setBusy(false);
  };
  const cave = (): Promise<Floor> => core.floorFromCave(seed.trim() || `${Date.now()}`, depth);
  const footer = (
    <>
      <button type="button" disabled={isBusy} onClick={() => start(() => blankFloor(depth))}>
        {say("from_rock")}
      </button>
      <button type="button" class="primary" disabled={isBusy} onClick={() => start(cave)}>
        {say("from_cave")}
      </button>
    </>
  );
  return (
    <EditorPanel
      editor={editor}
      title={into === null ? say("new_dungeon") : say("new_floor")}
      footer={footer}
    >
      <ChoiceField
        label={say("depth")}
        value={`${depth}`}
        choices={depthChoices(catalogue)}
        onPick={(picked) => setDepth(Number(picked))}
      />
      <small>{say("depth_text")}</small>
      <TextField
        label={say("seed")}
        value={seed}
        exact
        placeholder={say("any_seed")}
        onInput={setSeed}
      />
    </EditorPanel>
  );
}
