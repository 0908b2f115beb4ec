// Which panel is open, as plain data. `ui/current-panel.tsx` turns it into a component.

import type {
  Blueprint,
  Entry,
  GameEvent,
  Gear,
  ItemRole,
  Pos,
  Run,
  Snapshot,
} from "../core/api.ts";
import type { Link } from "./links.ts";

/** The item that is selected in the pack's panel. */
export type PackSelection = { gear: Gear } | { slot: number };

export type PanelState =
  | { type: "menu"; page?: "export" | "import" | "install" | "settings" | "vows" }
  | { type: "help" | "journal" | "log" | "character" }
  | { type: "climate" | "bounty" | "people" | "offers" }
  | { type: "profiles" | "daily" | "missed" }
  /** `index` picks a run, counting from the latest. */
  | { type: "history"; index?: number | null }
  | { type: "companion"; id: number }
  | { type: "move"; name: string }
  /** Offers to carry a move that has just been learnt. */
  | { type: "carry"; id: string }
  | { type: "pack"; picked: PackSelection | null }
  | { type: "artifacts" | "moves" | "house" }
  | { type: "blueprints" | "structure"; plot: number }
  /** A preview of a structure on a plot. `turns` indexes the blueprint's rotations. */
  | { type: "ghost"; plot: number; blueprint: Blueprint; turns: number }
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
  events: GameEvent[],
): PanelState | null {
  if (view.phase !== "playing") return null;
  const approached = events.find((event) => event.type === "approached");
  if (approached && view.place.at_home) return { type: "structure", plot: approached.plot };
  const hasLeft = open?.type === "companion" && !view.company.some(({ id }) => id === open.id);
  return hasLeft ? null : open;
}
