import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawThumbnail } from "../canvas/thumbnail.ts";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { boundsOf, MAX_FLOORS, type Sheet } from "../sheet/sheet.ts";

/** One dungeon's floors, as buttons that open them. */
export function DungeonFloors({ editor, dungeon }: { editor: Editor; dungeon: string }): VNode {
  const floors = editor.library.floorsOf(dungeon);
  return (
    <section class="dungeon">
      <header>
        <h3>{dungeon}</h3>
        <button
          type="button"
          class="bare"
          aria-label={say("add_floor_to", { dungeon })}
          disabled={floors.length >= MAX_FLOORS}
          onClick={() => editor.openPanel({ type: "new-floor", into: dungeon })}
        >
          {say("add_floor")}
        </button>
      </header>
      {floors.map((sheet) => {
        const { right: width, bottom: height } = boundsOf(sheet);
        const lacks = sheet.manifest.filter(({ have }) => !have).length;
        return (
          <button
            type="button"
            key={sheet.id}
            class="list-row"
            aria-current={sheet.id === editor.sheet.id}
            onClick={() => editor.openSheet(sheet.id)}
          >
            <Thumbnail editor={editor} sheet={sheet} />
            <span>
              {sheet.name || say("nameless")}{" "}
              <small>
                {say("floor_summary", { depth: sheet.depth, width, height })}
                {lacks > 0 && ` · ${say("lacks", { count: lacks })}`}
              </small>
            </span>
          </button>
        );
      })}
    </section>
  );
}

function Thumbnail({ editor, sheet }: { editor: Editor; sheet: Sheet }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) drawThumbnail(canvas.current, sheet, editor.catalogue);
  }, [sheet]);
  return <canvas class="swatch" ref={canvas} />;
}
