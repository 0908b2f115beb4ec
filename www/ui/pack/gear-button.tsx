import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Gear } from "../../core/api.ts";
import { itemsBySlot } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { WearBar } from "./wear-bar.tsx";

export const GEAR: Gear[] = ["weapon", "shield", "armour", "lamp", "mattock", "rod"];
/**
 * The gear that has a button in the bar, with its key.
 * Other gear gets a chip when it is nearly broken.
 */
export const BAR_KEYS: Partial<Record<Gear, string>> = { weapon: "R", mattock: "O", rod: "U" };

/**
 * Shows a piece of gear and its wear. With none equipped, it leads to a spare or to crafting one.
 */
export function GearButton({ game, gear }: { game: Game; gear: Gear }): VNode {
  const { player, pack } = game.view;
  const item = player[gear];
  const name = say(`gear_${gear}`);
  const press = (): void => {
    const spare = itemsBySlot(pack).findIndex(({ role }) => role === gear);
    if (item) game.openPanel({ type: "pack", picked: { gear } });
    else if (spare >= 0) game.openPanel({ type: "pack", picked: { slot: spare } });
    else game.openPanel({ type: "craft", role: gear });
  };
  const spoken = item?.wear
    ? say(item.wear.nearly_broken ? "gear_failing" : "gear_uses", { name, uses: item.wear.uses })
    : say("gear_none", { name });
  return (
    <BarButton
      figure={item?.figure ?? figure(`no_${gear}`)}
      label={name}
      ariaLabel={spoken}
      shortcut={BAR_KEYS[gear]}
      kind={!item ? "idle" : item.wear?.nearly_broken ? "failing" : undefined}
      onPress={press}
    >
      {item?.wear && (
        <span class="cost quiet">
          {item.wear.nearly_broken && <Icon figure={figure("warning")} />}
          {item.wear.uses}
        </span>
      )}
      <WearBar wear={item?.wear} />
    </BarButton>
  );
}
