import type { VNode } from "preact";
import { isPlayable } from "../core/client.ts";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { pointOf } from "../sheet/sheet.ts";
import { PagedList } from "../widgets/paged-list.tsx";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";

/** Lists the solver's problems. Tapping one shows its tile. */
export function ProblemsPanel({ editor }: { editor: Editor }): VNode {
  const { review } = editor;
  const mood = !review ? "checking" : isPlayable(review) ? "solvable" : "unsolvable";
  return (
    <EditorPanel editor={editor} title={say(mood)}>
      {mood === "solvable" && <p class="quiet">{say("solvable_text")}</p>}
      <PagedList items={review?.problems ?? []}>
        {(problem, index) => {
          const { at, message, blocking } = problem;
          const mood = blocking ? "unsolvable" : "remarks";
          const contents = (
            <>
              <SymbolIcon outline={symbol(mood)} />
              <span>
                {message} {at && <small>{say("show_tile", { ...pointOf(at) })}</small>}
              </span>
            </>
          );
          return at ? (
            <button
              type="button"
              key={index}
              class="list-row"
              data-mood={mood}
              onClick={() => editor.showProblem(problem)}
            >
              {contents}
            </button>
          ) : (
            <p key={index} class="list-row" data-mood={mood}>
              {contents}
            </p>
          );
        }}
      </PagedList>
    </EditorPanel>
  );
}
