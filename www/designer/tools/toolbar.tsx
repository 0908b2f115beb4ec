import type { VNode } from "preact";
import { whatIsAt } from "../console/commands.ts";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { erase, zoneAt } from "../sheet/edits.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";
import { TOOL_MODES, type Tool } from "./active-tool.ts";
import { StampIcon, Swatch } from "./previews.tsx";
import { Sidebar } from "./sidebar.tsx";
import { optionCount, StampOptions } from "./stamp-options.tsx";

const TOOLS = Object.keys(TOOL_MODES) as Tool[];
/** This many fit beside the chosen piece's name on the narrowest screen. */
const MAX_SMALL_BUTTONS = 3;

/** The tool buttons, and the row of options for the chosen tool. */
export function Toolbar({ editor }: { editor: Editor }): VNode {
  const { activeTool } = editor;
  return (
    <>
      <fieldset
        class="button-row tool-options"
        aria-label={say("choices", { tool: say(activeTool.tool) })}
      >
        {activeTool.tool === "look" && <SelectionOptions editor={editor} />}
        {activeTool.tool === "place" && <PlaceOptions editor={editor} />}
        {activeTool.tool === "paint" && <TerrainButton editor={editor} />}
        {TOOL_MODES[activeTool.tool].map((mode) => (
          <button
            type="button"
            key={mode}
            class="mode-button"
            aria-pressed={mode === activeTool.mode}
            onClick={() => activeTool.choose(activeTool.tool, mode)}
          >
            {say(mode)}
          </button>
        ))}
        {activeTool.tool === "zone" && (
          <button
            type="button"
            class="mode-button"
            onClick={() => editor.openPanel({ type: "zones" })}
          >
            {say("zone_list")}
          </button>
        )}
      </fieldset>
      <fieldset class="button-row tool-buttons" aria-label={say("tools")}>
        {TOOLS.map((tool, index) => (
          <button
            type="button"
            key={tool}
            aria-pressed={tool === activeTool.tool}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => activeTool.choose(tool)}
          >
            <SymbolIcon outline={symbol(tool)} />
            {say(tool)}
          </button>
        ))}
      </fieldset>
      <Sidebar editor={editor} />
    </>
  );
}

function TerrainButton({ editor }: { editor: Editor }): VNode | null {
  const terrain = editor.catalogue.terrainOf(editor.activeTool.glyph);
  if (!terrain) return null;
  return (
    <button
      type="button"
      class="picker-button"
      aria-label={say("change", { name: terrain.name })}
      aria-keyshortcuts="T"
      onClick={() => editor.openPanel({ type: "terrains" })}
    >
      <Swatch editor={editor} terrain={terrain} />
      <span>{terrain.name}</span>
    </button>
  );
}

function PlaceOptions({ editor }: { editor: Editor }): VNode {
  const { activeTool, catalogue, sheet } = editor;
  const name = catalogue.nameOf(activeTool.stamp, sheet);
  const partner = catalogue.partnerOf(activeTool.stamp);
  const recent = activeTool.recent.filter((one) => !deepEqual(one, partner));
  const shortcuts = [...(partner ? [partner] : []), ...recent];
  return (
    <>
      <button
        type="button"
        class="picker-button"
        aria-label={say("change", { name })}
        aria-keyshortcuts="T"
        onClick={() => editor.openPanel({ type: "pieces" })}
      >
        <StampIcon editor={editor} stamp={activeTool.stamp} />
        <span>{name}</span>
      </button>
      <StampOptions editor={editor} stamp={activeTool.stamp} />
      {shortcuts
        .slice(0, MAX_SMALL_BUTTONS - optionCount(activeTool.stamp, catalogue))
        .map((stamp, index) => (
          <button
            type="button"
            key={index}
            class="square"
            aria-label={catalogue.nameOf(stamp, sheet)}
            title={catalogue.nameOf(stamp, sheet)}
            onClick={() => activeTool.chooseStamp(stamp)}
          >
            <StampIcon editor={editor} stamp={stamp} />
          </button>
        ))}
    </>
  );
}

function SelectionOptions({ editor }: { editor: Editor }): VNode {
  const { activeTool, catalogue, sheet } = editor;
  const { selected, activeStamp } = activeTool;
  if (!selected) return <p class="caption quiet">{say("look_hint")}</p>;
  const zone = zoneAt(sheet, selected);
  if (!activeStamp) {
    return (
      <>
        <p class="caption">{whatIsAt(sheet, selected, catalogue)}</p>
        {zone !== undefined && (
          <button type="button" onClick={() => editor.openPanel({ type: "zone", index: zone })}>
            {say("open_zone")}
          </button>
        )}
      </>
    );
  }
  return (
    <>
      <p class="caption">
        <StampIcon editor={editor} stamp={activeStamp} />
        <span>
          {catalogue.nameOf(activeStamp, sheet)}{" "}
          <small>{say("drag_to_move", { ...selected })}</small>
        </span>
      </p>
      <StampOptions editor={editor} stamp={activeStamp} />
      <button
        type="button"
        class="square"
        aria-label={say("remove")}
        aria-keyshortcuts="Delete Backspace"
        onClick={() => editor.edit(erase(sheet, [selected]))}
      >
        <SymbolIcon outline={symbol("remove")} />
      </button>
    </>
  );
}
