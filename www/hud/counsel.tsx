import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../game/game.ts";
import type { Counsel } from "../guidance/counsel.ts";
import { say } from "../page-content.ts";
import { keepFocus } from "./tool.tsx";

/** The tutorial's line, with the way out of it. It lights the button that it speaks of. */
export function Lesson({ game, lesson }: { game: Game; lesson: Counsel }): VNode {
  const card = useRef<HTMLDivElement>(null);
  const key = game.aim ? undefined : lesson.button;
  useLayoutEffect(() => {
    const buttons = card.current?.closest(".table")?.querySelectorAll("[aria-keyshortcuts]") ?? [];
    for (const button of buttons) {
      const keys = button.getAttribute("aria-keyshortcuts")?.split(" ") ?? [];
      button.toggleAttribute("data-taught", key !== undefined && keys.includes(key));
    }
    return () => {
      for (const button of buttons) button.removeAttribute("data-taught");
    };
  });
  return (
    <div class="counsel tutor" ref={card}>
      <p role="status">{lesson.line}</p>
      <button
        type="button"
        class="bare"
        aria-label={say("skip_tutorial")}
        onMouseDown={keepFocus}
        onClick={() => game.runs.endTutorial()}
      >
        {say("skip")}
      </button>
    </div>
  );
}

/** Taps go through it. */
export function Tip({ tip }: { tip: Counsel }): VNode {
  return (
    <div class="counsel tip">
      <p role="status">
        <b>{tip.heading}.</b> {tip.line}
      </p>
    </div>
  );
}
