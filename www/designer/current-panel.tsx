import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editor } from "./editor/editor.ts";
import { HelpPanel } from "./editor/help-panel.tsx";
import type { PanelState } from "./editor/panel-state.ts";
import { ImportResultsPanel } from "./files/import-results-panel.tsx";
import { ExportTextPanel, ImportTextPanel } from "./files/text-panels.tsx";
import { FloorPanel } from "./floor/floor-panel.tsx";
import { NewFloorPanel } from "./floor/new-floor-panel.tsx";
import { LibraryPanel } from "./library/library-panel.tsx";
import { ManifestPanel } from "./manifest/manifest-panel.tsx";
import { ReadableListPanel, ReadablePanel } from "./readables/readable-panels.tsx";
import { SharePanel } from "./share/share-panel.tsx";
import { ProblemsPanel } from "./solver/problems-panel.tsx";
import { EmblemPanel } from "./tools/emblem-picker.tsx";
import { PiecePanel } from "./tools/piece-picker.tsx";
import { TerrainPanel } from "./tools/terrain-picker.tsx";
import { ZoneListPanel, ZonePanel } from "./zones/zone-panels.tsx";

const SIMPLE_PANELS = {
  library: LibraryPanel,
  floor: FloorPanel,
  share: SharePanel,
  manifest: ManifestPanel,
  problems: ProblemsPanel,
  help: HelpPanel,
  terrains: TerrainPanel,
  pieces: PiecePanel,
  emblems: EmblemPanel,
  zones: ZoneListPanel,
  readables: ReadableListPanel,
  "import-text": ImportTextPanel,
};

/**
 * Shows the open panel. When the last one closes, focus returns to the button that opened the
 * first.
 */
export function CurrentPanel({ editor }: { editor: Editor }): VNode | null {
  const { panel } = editor;
  const opener = useRef<Element | null>(null);
  if (panel) opener.current ??= document.activeElement;
  useLayoutEffect(() => {
    if (panel) return;
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    opener.current = null;
  }, [panel]);
  return panel && contentsOf(editor, panel);
}

function contentsOf(editor: Editor, panel: PanelState): VNode {
  switch (panel.type) {
    case "new-floor":
      return <NewFloorPanel editor={editor} into={panel.into} />;
    case "zone":
      return <ZonePanel editor={editor} index={panel.index} />;
    case "readable":
      return <ReadablePanel editor={editor} id={panel.id} />;
    case "export-text":
      return <ExportTextPanel editor={editor} sheets={panel.sheets} />;
    case "import-results":
      return <ImportResultsPanel editor={editor} initial={panel.results} />;
    default: {
      const SimplePanel = SIMPLE_PANELS[panel.type];
      return <SimplePanel key={editor.sheet.id} editor={editor} />;
    }
  }
}
