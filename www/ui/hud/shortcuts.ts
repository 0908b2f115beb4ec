import type { Game } from "../../controller/game.ts";
import { handleIntent } from "../../controller/input/intents.ts";
import type { MapRenderer } from "../../map/renderer.ts";
import { invokeOffers } from "../artifacts/artifact-offers.ts";
import { showGear } from "../pack/gear.ts";
import { peopleOf } from "../waystation/people-buttons.ts";
import type { Control } from "../widgets/control.ts";
import { lowerRow, moveRow, toolRow } from "./bar-layout.ts";
import { offersOf } from "./offers.ts";

type Shortcut = Pick<Control, "shortcut" | "onPress">;

/**
 * Lists the keys that work on the map although no button on the screen names them, because theirs
 * has not arrived, has given way to another, or does not exist. The first with a key wins.
 */
export function unseenShortcuts(game: Game, map: MapRenderer): Shortcut[] {
  const key = (shortcut: string, onPress: () => void): Shortcut => ({ shortcut, onPress });
  const everyButton = (): boolean => true;
  const shortcuts = [
    ...offersOf(game),
    ...invokeOffers(game),
    ...peopleOf(game.view).map(({ x, y }, index) =>
      key(`${index + 1}`, () => game.attempt({ type: "travel", x, y })),
    ),
    ...lowerRow(game, everyButton),
    ...moveRow(game, everyButton),
    ...toolRow(game, map, everyButton),
    key("V", () => handleIntent(game, { type: "look_around" })),
    key("C", () => game.openPanel({ type: "character" })),
    key("L", () => game.openPanel({ type: "log" })),
    key("/", () => game.openPanel({ type: "climate" })),
    key("Z", () => game.attempt({ type: "sleep" })),
    key("R", () => showGear(game, "weapon")),
    key("O", () => showGear(game, "mattock")),
    key("U", () => showGear(game, "rod")),
  ];
  return shortcuts.filter((one) => one !== null);
}
