import type { VNode } from "preact";
import { isPlayable, type Review } from "../core/client.ts";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";

/** The bar cuts off a longer message, so a tap opens the panel to show it whole. */
const MAX_INLINE_MESSAGE = 70;

function summary(review: Review | null): [mood: string, title: string, detail: string] {
  if (!review) return ["waiting", say("checking"), ""];
  const { problems, chambers } = review;
  const first = problems.find(({ blocking }) => blocking) ?? problems[0];
  if (!isPlayable(review)) return ["unsolvable", say("unsolvable"), first?.message ?? ""];
  const pars = chambers.flatMap(({ par }) => par ?? []).join(", ");
  const verdict = pars ? say("solvable_in", { pars }) : say("solvable");
  if (!first) return ["solvable", verdict, ""];
  return ["remarks", say("solvable_but", { verdict, count: problems.length }), first.message];
}

/** The bar that says whether the floor is solvable, and holds the Play button. */
export function SolverBar({ editor }: { editor: Editor }): VNode {
  const { review } = editor;
  const [mood, title, detail] = summary(review);
  const explain = (): void => {
    const [only, another] = review?.problems ?? [];
    const isAll = !another && review?.chambers.length === 0;
    if (only?.at && isAll && only.message.length <= MAX_INLINE_MESSAGE) editor.showProblem(only);
    else editor.openPanel({ type: "problems" });
  };
  return (
    <div class="button-row">
      <button
        type="button"
        class="solver-status"
        data-mood={mood}
        aria-keyshortcuts="V"
        onClick={explain}
      >
        <SymbolIcon outline={symbol(mood)} />
        <span aria-live="polite">
          <b>{title}</b> {detail && <small>{detail}</small>}
        </span>
      </button>
      <button
        type="button"
        class={review && isPlayable(review) ? "play-button primary" : "play-button idle"}
        aria-keyshortcuts="P"
        onClick={() => editor.startPlayTest()}
      >
        <SymbolIcon outline={symbol("play")} />
        {say("play")}
      </button>
    </div>
  );
}
