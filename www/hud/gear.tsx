import type { VNode } from "preact";
import type { Gear } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { bySlot } from "../game/house.ts";
import { figure, say } from "../page-content.ts";
import { Tool, Wear } from "./tool.tsx";

export const GEAR: Gear[] = ["weapon", "shield", "armour", "lamp", "mattock", "rod"];
/** Gear with a button in the bar, and its key. The rest gets a chip when it is nearly broken. */
export const IN_BAR: Partial<Record<Gear, string>> = { weapon: "R", mattock: "O", rod: "U" };

export function GearButton({ game, gear }: { game: Game; gear: Gear }): VNode {
  const { player, pack } = game.view;
  const item = player[gear];
  const name = say(`gear_${gear}`);
  const press = (): void => {
    const spare = bySlot(pack).findIndex(({ role }) => role === gear);
    if (item) game.open({ type: "pack", picked: { gear } });
    else if (spare >= 0) game.open({ type: "pack", picked: { slot: spare } });
    else game.open({ type: "craft", role: gear });
  };
  const spoken = item?.wear
    ? say(item.wear.nearly_broken ? "gear_failing" : "gear_uses", { name, uses: item.wear.uses })
    : say("gear_none", { name });
  return (
    <Tool
      figure={item?.figure ?? figure(`no_${gear}`)}
      label={name}
      spoken={spoken}
      shortcut={IN_BAR[gear]}
      kind={!item ? "idle" : item.wear?.nearly_broken ? "failing" : undefined}
      onPress={press}
    >
      {item?.wear && (
        <span class="cost quiet">
          {item.wear.nearly_broken && <Icon figure={figure("warning")} />}
          {item.wear.uses}
        </span>
      )}
      <Wear wear={item?.wear} />
    </Tool>
  );
}
