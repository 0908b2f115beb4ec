import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { errorMessage } from "../../core/errors.ts";
import { useBack } from "../../ui/hooks/use-back.ts";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import type { Floor } from "../sheet/sheet.ts";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";
import { mountDungeon } from "./mount-dungeon.ts";

/**
 * Runs the real game in place of the editor, until the back button or the browser's Back is
 * pressed.
 */
export function PlayTest({ editor, floors }: { editor: Editor; floors: Floor[] }): VNode {
  const root = useRef<HTMLDivElement>(null);
  const leave = (): void => editor.setPlayTest(null);
  useBack(leave);

  useEffect(() => {
    if (!root.current) return;
    const exit = { label: say("back_to_drawing"), go: leave };
    const mounted = mountDungeon(root.current, floors, exit, null).catch((error) => {
      leave();
      editor.showNotice(errorMessage(error));
    });
    return () => void mounted.then((unmount) => unmount?.());
  }, [editor, floors]);

  return (
    <div class="play-test">
      <button type="button" class="back-button" onClick={leave}>
        <SymbolIcon outline={symbol("back")} />
        <span>{say("back_to_drawing")}</span>
      </button>
      <div class="play-test-game" ref={root} />
    </div>
  );
}
