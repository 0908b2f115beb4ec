import type { VNode } from "preact";
import { isPlayable, type Review } from "../core/core.ts";
import { say, symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { Mark } from "../mark.tsx";

/** The bar cuts off a longer message, so a tap must show it whole. */
const MOST_LETTERS = 70;

function summary(review: Review | null): [mood: string, title: string, detail: string] {
  if (!review) return ["waiting", say("checking"), ""];
  const { problems } = review;
  const first = problems.find(({ blocking }) => blocking) ?? problems[0];
  if (!isPlayable(review)) return ["unsolvable", say("unsolvable"), first?.message ?? ""];
  if (!first) return ["solvable", say("solvable"), ""];
  return ["remarks", say("solvable_but", { count: problems.length }), first.message];
}

/** The solver's word, and the way to try the floor. */
export function Verdict({ desk }: { desk: Desk }): VNode {
  const { review } = desk;
  const [mood, title, detail] = summary(review);
  const explain = (): void => {
    const [only, another] = review?.problems ?? [];
    if (only?.at && !another && only.message.length <= MOST_LETTERS) desk.pointAt(only);
    else desk.open({ type: "problems" });
  };
  return (
    <div class="strip">
      <button
        type="button"
        class="verdict"
        data-mood={mood}
        aria-keyshortcuts="V"
        onClick={explain}
      >
        <Mark outline={symbol(mood)} />
        <span aria-live="polite">
          <b>{title}</b> {detail && <small>{detail}</small>}
        </span>
      </button>
      <button
        type="button"
        class={review && isPlayable(review) ? "launch primary" : "launch idle"}
        aria-keyshortcuts="P"
        onClick={() => desk.playTest()}
      >
        <Mark outline={symbol("play")} />
        {say("play")}
      </button>
    </div>
  );
}
