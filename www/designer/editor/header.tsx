import type { VNode } from "preact";
import { say, symbol } from "../designer-content.ts";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";
import type { Editor } from "./editor.ts";

/** The top bar, with the floor's name and the buttons that open the main panels. */
export function Header({ editor }: { editor: Editor }): VNode {
  const { sheet, floors, commandConsole } = editor;
  const panelButton = (type: "library" | "manifest" | "share", key: string): VNode => (
    <button
      type="button"
      class="bare"
      aria-label={say(type)}
      title={say(type)}
      aria-keyshortcuts={key}
      onClick={() => editor.openPanel({ type })}
    >
      <SymbolIcon outline={symbol(type)} />
    </button>
  );
  const place = { dungeon: sheet.dungeon, floor: floors.indexOf(sheet) + 1, floors: floors.length };
  return (
    <header class="editor-header">
      {panelButton("library", "L")}
      <button
        type="button"
        class="bare floor-title"
        aria-keyshortcuts="F"
        onClick={() => editor.openPanel({ type: "floor" })}
      >
        <b>{sheet.name || say("nameless")}</b> <small>{say("floor_of", place)}</small>
      </button>
      <button
        type="button"
        class="bare"
        aria-label={say("console")}
        title={say("console")}
        aria-expanded={commandConsole.isOpen}
        aria-keyshortcuts={commandConsole.isOpen ? "C Escape" : "C @"}
        onClick={() => commandConsole.toggle()}
      >
        <SymbolIcon outline={symbol("console")} />
      </button>
      {panelButton("manifest", "M")}
      {panelButton("share", "S")}
    </header>
  );
}
