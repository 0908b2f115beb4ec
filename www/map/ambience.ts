import type { Snapshot } from "../core.ts";
import { mix } from "../figures/colour.ts";
import type { Palette } from "./palette.ts";

/** The shade over ground that is in sight but away from the lamp. */
export interface Ambience {
  gloom: string;
  /** Its opacity at `reach` tiles and beyond. */
  dusk: number;
  reach: number;
}

/** By the phase of the glow: how deep the shade is, and what colours it. */
const PHASES: Record<string, { dusk: number; cast: string }> = {
  waxing: { dusk: 0.6, cast: "#2a1c10" },
  full: { dusk: 0.34, cast: "#6a5a20" },
  waning: { dusk: 0.66, cast: "#5a1848" },
  dark: { dusk: 0.8, cast: "#060a50" },
};
/** A waystation has lamps of its own. */
const LAMPLIT = 0.55;

export function ambienceOf({ glow, place, player }: Snapshot, { gloom }: Palette): Ambience {
  const { dusk, cast } = PHASES[glow.id] ?? { dusk: 0.64, cast: gloom };
  return {
    gloom: mix(gloom, cast, 0.45),
    dusk: place.waystation ? dusk * LAMPLIT : dusk,
    reach: player.sight + 1,
  };
}
