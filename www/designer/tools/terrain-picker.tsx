// The grid of terrains to paint with.

import type { VNode } from "preact";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { Swatch } from "./previews.tsx";

export function TerrainPanel({ editor }: { editor: Editor }): VNode {
  return (
    <EditorPanel editor={editor} title={say("terrains")}>
      <TerrainGrid editor={editor} />
    </EditorPanel>
  );
}

export function TerrainGrid({ editor }: { editor: Editor }): VNode {
  const { activeTool, catalogue } = editor;
  const pick = (glyph: string): void => {
    activeTool.glyph = glyph;
    activeTool.choose("paint");
  };
  return (
    <div class="picker-grid">
      {catalogue.palette.terrains.map((terrain) => (
        <button
          type="button"
          key={terrain.glyph}
          aria-pressed={terrain.glyph === activeTool.glyph}
          onClick={() => pick(terrain.glyph)}
        >
          <Swatch editor={editor} terrain={terrain} />
          {terrain.name}{" "}
          {(terrain.text || !terrain.walkable) && (
            <small>{terrain.text ?? say("no_footing")}</small>
          )}
        </button>
      ))}
    </div>
  );
}
