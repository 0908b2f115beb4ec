import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { VowView } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/**
 * Shows the run's vows. It is always there, because a link can set vows that the player has never
 * seen.
 */
export function VowsChip({ game }: { game: Game }): VNode | null {
  const { play } = game;
  const sworn = useMemo(() => play.query({ type: "vows" }).vows.filter((vow) => vow.sworn), [play]);
  if (sworn.length === 0) return null;
  const seal = figure("vows");
  return (
    <button
      type="button"
      class="bare chip"
      aria-label={swornVowsText(sworn)}
      onClick={() => game.openPanel({ type: "menu", page: "vows" })}
    >
      <span class="tag" style={{ color: seal.tint }}>
        <Icon figure={seal} />
        <span class="optional">{say("vows")}</span> {sworn.length}
      </span>
    </button>
  );
}

export function swornVowsText(sworn: VowView[]): string {
  return say("vows_sworn", { names: sworn.map(({ name }) => name).join(", ") });
}
