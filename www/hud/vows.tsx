import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { VowView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";

/** A link can swear a player to vows that they have never heard of, so the run always shows them. */
export function SwornVows({ game }: { game: Game }): VNode | null {
  const { play } = game;
  const sworn = useMemo(() => play.ask({ type: "vows" }).vows.filter((vow) => vow.sworn), [play]);
  if (sworn.length === 0) return null;
  const seal = figure("vows");
  return (
    <button
      type="button"
      class="bare chip"
      aria-label={swornWords(sworn)}
      onClick={() => game.open({ type: "menu", page: "vows" })}
    >
      <span class="tag" style={{ color: seal.tint }}>
        <Icon figure={seal} />
        <span class="spare">{say("vows")}</span> {sworn.length}
      </span>
    </button>
  );
}

export function swornWords(sworn: VowView[]): string {
  return say("vows_sworn", { names: sworn.map(({ name }) => name).join(", ") });
}
