// The bar's buttons for opening the pack and for eating from it.

import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Action } from "../../core/api.ts";
import { canGrow, itemsBySlot } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";
import { Icon } from "../widgets/icon.tsx";

export function PackButton({ game }: { game: Game }): VNode {
  const { pack } = game.view;
  return (
    <BarButton
      figure={figure("pack")}
      label={say("pack")}
      ariaLabel={say("pack_count", { used: pack.items.length, slots: pack.slots })}
      shortcut="I"
      onPress={() => game.openPanel({ type: "pack", picked: null })}
    >
      <span class="cost quiet">{pack.items.length}</span>
      {canGrow(pack) && (
        <span class="can-grow">
          <Icon figure={figure("gem")} />
        </span>
      )}
    </BarButton>
  );
}

export function EatButton({ game }: { game: Game }): VNode {
  const { pack } = game.view;
  const meal = pack.best_meal === null ? undefined : itemsBySlot(pack)[pack.best_meal];
  const eat: Action | null = pack.best_meal === null ? null : { type: "use", slot: pack.best_meal };
  return (
    <BarButton
      figure={meal?.figure ?? figure("eat")}
      label={pack.meals > 0 ? say("eat_count", { meals: pack.meals }) : say("eat")}
      shortcut="E"
      kind={!eat ? "idle" : game.play.awaitsConfirm(eat) ? "danger" : undefined}
      onPress={() => {
        if (eat) game.attempt(eat);
        else
          game.play.setMessage(
            pack.meals > 0 ? say("no_appetite") : (pack.no_meal ?? say("no_meal")),
          );
      }}
    />
  );
}
