import type { VNode } from "preact";
import { Icon } from "../../ui/widgets/icon.tsx";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";

/** Picks the emblem that pairs a gate with its opener. */
export function EmblemPanel({ editor }: { editor: Editor }): VNode {
  const { activeTool, catalogue, sheet } = editor;
  const pick = (pair: number): void => {
    activeTool.changeStamp({ pair });
    editor.openPanel(null);
  };
  const isUsed = (pair: number): boolean =>
    sheet.things.some((thing) => thing.lock && (thing.pair ?? 0) === pair);
  return (
    <EditorPanel editor={editor} title={say("emblems")}>
      <p class="quiet">{say("emblems_text")}</p>
      <div class="picker-grid">
        {catalogue.palette.emblems.map(({ name, figure }, pair) => (
          <button
            type="button"
            key={name}
            aria-pressed={pair === (activeTool.activeStamp?.pair ?? 0)}
            onClick={() => pick(pair)}
          >
            <Icon figure={figure} />
            {name} {isUsed(pair) && <small>{say("in_use")}</small>}
          </button>
        ))}
      </div>
    </EditorPanel>
  );
}
