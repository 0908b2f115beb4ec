import type { VNode } from "preact";
import { say, symbol } from "../designer-content.ts";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";
import type { Editor } from "./editor.ts";

/** The fit, undo and redo buttons that float over the canvas. */
export function CanvasButtons({ editor }: { editor: Editor }): VNode {
  const { past, future } = editor.history;
  const roundButton = (name: string, keys: string, disabled: boolean, press: () => void): VNode => (
    <button
      type="button"
      aria-label={say(name)}
      title={say(name)}
      aria-keyshortcuts={keys}
      disabled={disabled}
      onClick={press}
    >
      <SymbolIcon outline={symbol(name)} />
    </button>
  );
  return (
    <div class="canvas-buttons">
      {roundButton("fit", "0", false, () => editor.sheetCanvas.toggleFit())}
      {roundButton("undo", "Control+Z", past.length === 0, () => editor.undoOrRedo("undo"))}
      {roundButton("redo", "Control+Y Control+Shift+Z", future.length === 0, () =>
        editor.undoOrRedo("redo"),
      )}
    </div>
  );
}
