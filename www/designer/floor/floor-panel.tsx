import type { VNode } from "preact";
import type { Catalogue } from "../core/catalogue.ts";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { addFloor, shiftFloor } from "../library/dungeons.ts";
import { withDepth, withNetwork, withWeather } from "../sheet/edits.ts";
import { grow, trim } from "../sheet/resize.ts";
import { boundsOf, DIRS, MAX_DEPTH, MAX_NAME_LENGTH, MAX_SIDE } from "../sheet/sheet.ts";
import { ConfirmButton } from "../widgets/confirm-button.tsx";
import { ChoiceField, TextField } from "../widgets/fields.tsx";
import { DungeonPicker, useDungeonName } from "./dungeon-fields.tsx";

const GROW_BY = 16;

export function depthChoices(catalogue: Catalogue): [string, string][] {
  return Array.from({ length: MAX_DEPTH }, (_, i) => [
    `${i + 1}`,
    `${i + 1} · ${catalogue
      .networksAt(i + 1)
      .map(({ name }) => name)
      .join(" / ")}`,
  ]);
}

/** The open floor's settings: its names, depth, network, weather, size and place in its dungeon. */
export function FloorPanel({ editor }: { editor: Editor }): VNode {
  const { sheet, floors, catalogue, library } = editor;
  const { right: width, bottom: height } = boundsOf(sheet);
  const index = floors.indexOf(sheet);
  const dungeonName = useDungeonName(editor);
  const networks = catalogue.networksAt(sheet.depth);
  const setDepth = (depth: number): boolean =>
    editor.edit(withDepth(sheet, depth, catalogue.networksAt(depth)));
  const duplicate = (): void => {
    const name = [...say("copy_of", { name: sheet.name })].slice(0, MAX_NAME_LENGTH).join("");
    editor.openSheet(addFloor(library, { ...sheet, name }, sheet.dungeon));
  };
  const remove = (): void => {
    library.remove(sheet.id);
    editor.openPanel({ type: "library" });
  };
  const shiftButton = (by: 1 | -1, label: string): VNode => (
    <button
      type="button"
      disabled={!floors[index + by]}
      onClick={() => editor.tryAction(() => shiftFloor(library, sheet, by))}
    >
      {label}
    </button>
  );
  return (
    <EditorPanel editor={editor} title={say("this_floor")}>
      <div class="pair">
        <TextField
          label={say("floor_name")}
          value={sheet.name}
          maxLength={MAX_NAME_LENGTH}
          onInput={(name) => editor.edit({ ...sheet, name }, "name")}
        />
        {dungeonName.field}
      </div>
      {dungeonName.refusal}
      <div class="pair">
        <ChoiceField
          label={say("depth")}
          value={`${sheet.depth}`}
          choices={depthChoices(catalogue)}
          onPick={(depth) => setDepth(Number(depth))}
        />
        <ChoiceField
          label={say("weather")}
          value={sheet.weather ?? ""}
          choices={[
            ["", say("no_weather")],
            ...catalogue.palette.weathers.map(({ id, name }): [string, string] => [id, name]),
          ]}
          onPick={(weather) => editor.edit(withWeather(sheet, weather))}
        />
      </div>
      {/* An imported floor may name a network that its depth lacks, and is mended here. */}
      {(networks.length > 1 || sheet.network) && (
        <ChoiceField
          label={say("network")}
          value={sheet.network ?? networks[0]?.id ?? ""}
          choices={networks.map(({ id, name }): [string, string] => [id, name])}
          onPick={(network) => editor.edit(withNetwork(sheet, network, networks))}
        />
      )}
      <div class="pair">
        <button type="button" onClick={() => editor.openPanel({ type: "readables" })}>
          {say("counted", { name: say("readables"), count: Object.keys(sheet.readables).length })}
        </button>
        <button type="button" onClick={() => editor.openPanel({ type: "zones" })}>
          {say("counted", { name: say("zones"), count: sheet.zones.length })}
        </button>
      </div>
      <h3>{say("size", { width, height })}</h3>
      <div class="button-row">
        {DIRS.map((side, i) => (
          <button
            type="button"
            key={side}
            class="mode-button"
            aria-label={say("grow", { side })}
            disabled={(i % 2 ? width : height) >= MAX_SIDE}
            onClick={() => editor.edit(grow(sheet, side, GROW_BY))}
          >
            {say(`grow_${side}`)}
          </button>
        ))}
        <button type="button" class="mode-button" onClick={() => editor.edit(trim(sheet))}>
          {say("trim")}
        </button>
      </div>
      <h3>{say("order", { floor: index + 1, floors: floors.length })}</h3>
      <div class="pair">
        {shiftButton(-1, say("earlier"))}
        {shiftButton(1, say("later"))}
      </div>
      <DungeonPicker editor={editor} sheet={sheet} />
      <div class="pair">
        <button type="button" onClick={() => editor.tryAction(duplicate)}>
          {say("duplicate")}
        </button>
        <ConfirmButton label={say("delete_floor")} onPress={remove} />
      </div>
      <small>{say("identity", { id: sheet.id, rev: sheet.rev })}</small>
    </EditorPanel>
  );
}
