import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Gear } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** Warns that a piece of gear is nearly broken. */
export function WornGearChip({ game, gear }: { game: Game; gear: Gear }): VNode | null {
  const item = game.view.player[gear];
  if (!item?.wear?.nearly_broken) return null;
  return (
    <button
      type="button"
      class="bare chip"
      aria-label={say("gear_failing", { name: item.name, uses: item.wear.uses })}
      onClick={() => game.openPanel({ type: "pack", picked: { gear } })}
    >
      <span class="tag unmet">
        <Icon figure={item.figure} />
        {item.wear.uses} <span class="status-name">{say("failing")}</span>
      </span>
    </button>
  );
}
