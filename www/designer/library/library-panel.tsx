import type { VNode } from "preact";
import { say } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { ExportAllButton, ImportButton, TextButtons } from "../files/file-buttons.tsx";
import { PagedList } from "../widgets/paged-list.tsx";
import { DungeonFloors } from "./dungeon-floors.tsx";

/** Lists every dungeon, with the buttons for import and export. */
export function LibraryPanel({ editor }: { editor: Editor }): VNode {
  const { library } = editor;
  const footer = (
    <>
      <ImportButton editor={editor} label={say("import")} />
      <ExportAllButton editor={editor} />
      <button
        type="button"
        class="primary"
        onClick={() => editor.openPanel({ type: "new-floor", into: null })}
      >
        {say("new_dungeon")}
      </button>
    </>
  );
  return (
    <EditorPanel editor={editor} title={say("library")} footer={footer}>
      <PagedList items={library.dungeons}>
        {(dungeon) => <DungeonFloors key={dungeon} editor={editor} dungeon={dungeon} />}
      </PagedList>
      <small>{say("kept_here")}</small>
      <TextButtons editor={editor} />
      <div class="pair">
        <button type="button" onClick={() => editor.openPanel({ type: "help" })}>
          {say("how_to_draw")}
        </button>
        <a class="button" href="../">
          {say("to_the_game")}
        </a>
      </div>
    </EditorPanel>
  );
}
