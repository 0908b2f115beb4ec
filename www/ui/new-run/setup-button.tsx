import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";
import { useOrigin } from "./use-origin.ts";

/** On the title, says what kind of run Begin starts, and opens the panel that changes it. */
export function SetupButton({ game }: { game: Game }): VNode {
  const { play, view } = game;
  const origin = useOrigin(game);
  const count = useMemo(
    () => play.query({ type: "vows" }).vows.filter(({ sworn }) => sworn).length,
    [play],
  );
  const parts = [
    origin?.name,
    view.short ? say("short_descent") : say("full_descent"),
    view.gentle && say("gentle"),
    count > 0 && say("vows_count", { count }),
  ];
  return (
    <button
      type="button"
      class="run-setup"
      aria-keyshortcuts="N"
      onClick={() => game.openPanel({ type: "new_run" })}
    >
      {origin && <Icon figure={origin.figure} />}
      <span>{parts.filter(Boolean).join(" · ")}</span> <small>{say("change")}</small>
    </button>
  );
}
