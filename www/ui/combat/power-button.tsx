import type { Game } from "../../controller/game.ts";
import { powerToggle, USUAL_POWER } from "../../core/snapshot.ts";
import { say } from "../../page-content.ts";
import { type Control, doing } from "../widgets/control.ts";
import { StaminaCost } from "./move-buttons.tsx";

/** A switch that is Hush outside a fight, and Blaze in one. */
export function powerButton(game: Game): Control | null {
  const { power, hunted } = game.view.player;
  const isOn = power.level !== USUAL_POWER;
  const blazes = isOn ? power.level > USUAL_POWER : hunted;
  const stop = power.stops.at(blazes ? -1 : 0);
  if (!stop) return null;
  const label = blazes ? say("blaze") : say("hush");
  const entries = [{ name: label, figure: stop.figure, lines: [stop.text] }];
  return {
    ...doing(game, powerToggle(game.view), power.burn > 0 ? "burning" : undefined),
    figure: stop.figure,
    label,
    ariaLabel: label,
    shortcut: "P",
    pressed: isOn,
    badges: power.burn > 0 && <StaminaCost stamina={`${power.burn}`} />,
    onLongPress: () => game.openPanel({ type: "examine", entries, tile: game.view.player }),
  };
}
