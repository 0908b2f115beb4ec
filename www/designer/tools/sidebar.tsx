import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Editor } from "../editor/editor.ts";
import { DungeonFloors } from "../library/dungeon-floors.tsx";
import { usePieceList } from "./piece-picker.tsx";
import { TerrainGrid } from "./terrain-picker.tsx";

/** This must match the desktop query in tools.css and editor.css. */
const DESKTOP = matchMedia("(orientation: landscape) and (min-height: 521px)");

/** On a desktop, this keeps open the pickers and the floor list, which a phone shows as panels. */
export function Sidebar({ editor }: { editor: Editor }): VNode | null {
  const [isDesktop, setDesktop] = useState(DESKTOP.matches);
  useEffect(() => {
    const measure = (): void => setDesktop(DESKTOP.matches);
    DESKTOP.addEventListener("change", measure);
    return () => DESKTOP.removeEventListener("change", measure);
  }, []);
  if (!isDesktop) return null;
  if (editor.activeTool.tool === "place") return <SidebarPieces editor={editor} />;
  return (
    <div class="sidebar">
      <div class="contents">
        {editor.activeTool.tool === "paint" ? (
          <TerrainGrid editor={editor} />
        ) : (
          <DungeonFloors editor={editor} dungeon={editor.sheet.dungeon} />
        )}
      </div>
    </div>
  );
}

function SidebarPieces({ editor }: { editor: Editor }): VNode {
  const { filters, list, footer } = usePieceList(editor);
  return (
    <div class="sidebar">
      {filters}
      <div class="contents">{list}</div>
      {footer}
    </div>
  );
}
