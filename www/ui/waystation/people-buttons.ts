import type { Game } from "../../controller/game.ts";
import type { Snapshot, ThingView } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import type { Control } from "../widgets/control.ts";

/** Everyone in a waystation, in the order of their keys: its people, and then those for hire. */
export function peopleOf({ things, place }: Snapshot): ThingView[] {
  if (!place.waystation || place.indoors) return [];
  const people = things.filter(({ kind }) => kind === "person");
  const recruits = things.filter(({ kind }) => kind === "recruit");
  return [...people.toSorted((a, b) => b.name.localeCompare(a.name)), ...recruits];
}

/** A waystation is wider than the screen, so this lists everyone in it. */
export function peopleButton(game: Game): Control {
  return {
    figure: figure("hire"),
    label: say("people"),
    shortcut: "T",
    kind: "charged",
    onPress: () => game.openPanel({ type: "people" }),
  };
}
