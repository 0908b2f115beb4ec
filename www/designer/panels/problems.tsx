import type { VNode } from "preact";
import { isPlayable } from "../core/core.ts";
import { say, symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { Mark } from "../mark.tsx";
import { pointOf } from "../sheet/sheet.ts";
import { Drawer } from "./drawer.tsx";
import { Paged } from "./fields.tsx";

export function Problems({ desk }: { desk: Desk }): VNode {
  const { review } = desk;
  const mood = !review ? "checking" : isPlayable(review) ? "solvable" : "unsolvable";
  return (
    <Drawer desk={desk} title={say(mood)}>
      {mood === "solvable" && <p class="quiet">{say("solvable_text")}</p>}
      <Paged items={review?.problems ?? []}>
        {(problem, index) => {
          const { at, message, blocking } = problem;
          const mood = blocking ? "unsolvable" : "remarks";
          const told = (
            <>
              <Mark outline={symbol(mood)} />
              <span>
                {message} {at && <small>{say("show_tile", { ...pointOf(at) })}</small>}
              </span>
            </>
          );
          return at ? (
            <button
              type="button"
              key={index}
              class="listed"
              data-mood={mood}
              onClick={() => desk.pointAt(problem)}
            >
              {told}
            </button>
          ) : (
            <p key={index} class="listed" data-mood={mood}>
              {told}
            </p>
          );
        }}
      </Paged>
    </Drawer>
  );
}
