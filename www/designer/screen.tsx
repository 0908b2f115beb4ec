import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useReducer } from "preact/hooks";
import { ConsoleView } from "./console/console-view.tsx";
import { CurrentPanel } from "./current-panel.tsx";
import { say } from "./designer-content.ts";
import { CanvasButtons } from "./editor/canvas-buttons.tsx";
import type { Editor } from "./editor/editor.ts";
import { Header } from "./editor/header.tsx";
import { exportToFile } from "./files/file-buttons.tsx";
import { PlayTest } from "./play/play-test.tsx";
import { SolverBar } from "./solver/solver-bar.tsx";
import { Toolbar } from "./tools/toolbar.tsx";

/** The designer's whole screen. It renders again whenever the editor changes. */
export function Screen({ editor }: { editor: Editor }): VNode {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    editor.onChange = refresh;
  }, [editor]);

  const { sheetCanvas, library, panel, playTestFloors, commandConsole } = editor;
  const attachCanvas = useCallback(
    (holder: HTMLElement | null) => holder?.append(sheetCanvas.canvas),
    [sheetCanvas],
  );
  const exportAll = (): unknown => exportToFile(editor, library.sheets, "sheets", "json");
  return (
    <>
      <div
        class="hollowpack designer"
        hidden={playTestFloors !== null}
        inert={playTestFloors !== null}
        data-settled={editor.isReviewed && !library.isBusy}
      >
        <div class="editor" inert={panel !== null}>
          <Header editor={editor} />
          <div class="canvas-area">
            <div class="sheet-canvas" role="img" aria-label={say("board")} ref={attachCanvas} />
            <div class="toasts">
              {library.storageError && (
                <p class="toast storage-error" role="alert">
                  <span>{library.storageError}</span>
                  <button type="button" onClick={exportAll}>
                    {say("export")}
                  </button>
                  <button
                    type="button"
                    aria-label={say("export_all_text")}
                    onClick={() =>
                      editor.openPanel({ type: "export-text", sheets: library.sheets })
                    }
                  >
                    {say("text")}
                  </button>
                </p>
              )}
              <div role="status">
                {!panel && editor.notice && <p class="toast">{editor.notice}</p>}
              </div>
            </div>
            <CanvasButtons editor={editor} />
          </div>
          <div class="controls">
            <SolverBar editor={editor} />
            {commandConsole.isOpen ? (
              <ConsoleView commandConsole={commandConsole} />
            ) : (
              <Toolbar editor={editor} />
            )}
          </div>
        </div>
        <CurrentPanel editor={editor} />
      </div>
      {playTestFloors && <PlayTest editor={editor} floors={playTestFloors} />}
    </>
  );
}
