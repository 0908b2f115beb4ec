// What the player last chose for a new run, and which origins they have yet to be shown.

import type { OriginView } from "../core/api.ts";
import type { Saves } from "./saves/saves.ts";

/** Gentle is not here, since it has a switch of its own and applies to the daily run too. */
export interface RunChoice {
  /** Null stands for the first origin. */
  origin: string | null;
  short: boolean;
  vows: string[];
}

export function lastChoice(saves: Saves): RunChoice {
  return {
    origin: saves.setting("origin") || null,
    short: saves.setting("short") === "yes",
    vows: saves.setting("vows").split(" ").filter(Boolean),
  };
}

export function rememberChoice(saves: Saves, { origin, short, vows }: RunChoice): void {
  saves.setSetting("origin", origin ?? "");
  saves.setSetting("short", short ? "yes" : "");
  saves.setSetting("vows", vows.join(" "));
}

/** The origins that have opened since the player last chose one. The first was never shut. */
export function newOrigins(saves: Saves, origins: OriginView[]): OriginView[] {
  const offered = saves.setting("origins_offered").split(" ");
  return origins.slice(1).filter(({ id, needs }) => needs === null && !offered.includes(id));
}

export function noteOriginsOffered(saves: Saves, origins: OriginView[]): void {
  const open = origins.filter(({ needs }) => needs === null);
  saves.setSetting("origins_offered", open.map(({ id }) => id).join(" "));
}
