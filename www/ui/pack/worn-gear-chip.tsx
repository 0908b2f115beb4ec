import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Gear, Snapshot } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** Warns that a piece of gear is nearly broken. */
export function WornGearChip({ game, gear }: { game: Game; gear: Gear }): VNode | null {
  const item = game.view.player[gear];
  if (!item?.wear?.nearly_broken || !hasAUse(game.view, gear)) return null;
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

/** A tool is worn only by a site, so a warning would otherwise stand for whole caves. */
function hasAUse({ things, map }: Snapshot, gear: Gear): boolean {
  if (gear !== "rod" && gear !== "mattock") return true;
  const site = gear === "rod" ? "pool" : "outcrop";
  return things.some(({ kind, x, y }) => kind === site && map.visible[y * map.width + x] === 1);
}
