// Which panel is open, as plain data. `ui/current-panel.tsx` turns it into a component.

import type { Entry, Gear, ItemRole, Pos, Run, Snapshot } from "../core/api.ts";
import type { Link } from "./links.ts";

/** The item that is selected in the pack's panel. */
export type PackSelection = { gear: Gear } | { slot: number };

export type PanelState =
  | { type: "menu"; page?: "export" | "import" | "install" | "settings" | "vows" }
  | { type: "help" | "journal" | "log" | "character" }
  | { type: "climate" | "bounty" | "people" | "offers" | "ways" }
  /** After an ending, the choice to start again has been made beside Go deeper. */
  | { type: "new_run"; isAfterEnding?: boolean }
  | { type: "profiles" | "daily" | "missed" }
  /** `index` picks a run, counting from the latest. */
  | { type: "history"; index?: number | null }
  | { type: "companion"; id: number }
  | { type: "move"; name: string }
  /** Offers to carry a move that has just been learnt. */
  | { type: "carry"; id: string }
  | { type: "pack"; picked: PackSelection | null }
  | { type: "artifacts" | "moves" | "house" }
  | { type: "growth" | "keepsakes" }
  /** Asks which Artifact to break, for the sake of the one at this index of the offer. */
  | { type: "make_room"; index: number }
  /** With no plot, the player picks the structure first and its plot afterwards. */
  | { type: "blueprints"; plot: number | null }
  | { type: "structure"; plot: number }
  /** The Home screen asks for a plot, for a structure that is being built or moved. */
  | { type: "placing"; id: string }
  | { type: "craft"; role: ItemRole | null }
  | { type: "examine"; entries: Entry[]; tile: Pos | null }
  | { type: "rules"; entry: Entry }
  | { type: "replace"; create: () => Run; link: Link | null }
  | { type: "cannot_start"; reason: string }
  /** If `onOpening` is set, the save itself may be the cause, and reloading will not help. */
  | { type: "crashed"; error: unknown; message: string; onOpening: boolean };

/** The panel to show after a turn, given the one that was open. */
export function panelAfterTurn(
  open: PanelState | null,
  view: Snapshot,
  before: Snapshot,
): PanelState | null {
  if (view.phase !== before.phase || open?.type === "ways") return null;
  const hasLeft = open?.type === "companion" && !view.company.some(({ id }) => id === open.id);
  return hasLeft ? null : open;
}
