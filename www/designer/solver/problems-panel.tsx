import type { VNode } from "preact";
import { isPlayable, type Problem, type Review } from "../core/client.ts";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { pointOf } from "../sheet/sheet.ts";
import { PagedList } from "../widgets/paged-list.tsx";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";

function findingsOf({ problems, chambers }: Review): (Problem & { mood: string })[] {
  const proved = chambers.filter(({ par }) => par);
  return [
    ...problems.map((one) => ({ ...one, mood: one.blocking ? "unsolvable" : "remarks" })),
    ...proved.map(({ at, message }) => ({ at, message, blocking: false, mood: "solvable" })),
  ];
}

/** Lists the solver's problems, and each chamber's par. Tapping one shows its tile. */
export function ProblemsPanel({ editor }: { editor: Editor }): VNode {
  const { review } = editor;
  const mood = !review ? "checking" : isPlayable(review) ? "solvable" : "unsolvable";
  return (
    <EditorPanel editor={editor} title={say(mood)}>
      {mood === "solvable" && <p class="quiet">{say("solvable_text")}</p>}
      <PagedList items={review ? findingsOf(review) : []}>
        {(problem, index) => {
          const { at, message, mood } = problem;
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
