import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepFocus } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import type { Guidance } from "../../controller/guidance/guidance.ts";
import { say } from "../../page-content.ts";

/**
 * Shows the tutorial's lesson and a Skip button, and highlights the button that the lesson is
 * about.
 */
export function LessonCard({ game, lesson }: { game: Game; lesson: Guidance }): VNode {
  const card = useRef<HTMLDivElement>(null);
  const key = game.aim ? undefined : lesson.button;
  useLayoutEffect(() => {
    const buttons =
      card.current?.closest(".hud, .home")?.querySelectorAll("[aria-keyshortcuts]") ?? [];
    for (const button of buttons) {
      const keys = button.getAttribute("aria-keyshortcuts")?.split(" ") ?? [];
      button.toggleAttribute("data-taught", key !== undefined && keys.includes(key));
    }
    return () => {
      for (const button of buttons) button.removeAttribute("data-taught");
    };
  });
  return (
    <div class="guidance tutorial-lesson" ref={card}>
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

/** Shows a tip. Taps pass through it to the map. */
export function TipCard({ tip }: { tip: Guidance }): VNode {
  return (
    <div class="guidance tip">
      <p role="status">
        <b>{tip.heading}.</b> {tip.line}
      </p>
    </div>
  );
}
