// Works out how dark a cave looks in each phase of the glow.

import { mix } from "../drawing/colour.ts";
import type { DrawnView } from "../drawn-view.ts";
import type { Palette } from "../palette.ts";

/** The shade over ground that is in sight but away from the lamp. */
export interface Lighting {
  gloom: string;
  /** The shade's opacity at `reach` tiles from the player and beyond. */
  opacity: number;
  reach: number;
}

/** The opacity and the colour cast of the shade, by the id of the glow's phase. */
const PHASES: Record<string, { opacity: number; cast: string }> = {
  waxing: { opacity: 0.6, cast: "#2a1c10" },
  full: { opacity: 0.34, cast: "#6a5a20" },
  waning: { opacity: 0.66, cast: "#5a1848" },
  dark: { opacity: 0.8, cast: "#060a50" },
};
/** A waystation has lamps of its own, so its shade is scaled by this. */
const LAMPLIT = 0.55;

export function lightingOf({ glow, place, player }: DrawnView, { gloom }: Palette): Lighting {
  const { opacity, cast } = PHASES[glow.id] ?? { opacity: 0.64, cast: gloom };
  return {
    gloom: mix(gloom, cast, 0.45),
    opacity: place.waystation ? opacity * LAMPLIT : opacity,
    reach: player.sight + 1,
  };
}
