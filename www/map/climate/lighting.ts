// Works out how dark a cave looks in each phase of the glow.

import { mix } from "../drawing/colour.ts";
import type { DrawnView } from "../drawn-view.ts";
import type { Palette } from "../palette.ts";

/** The shades over the ground. `gloom` lies on what is in sight but away from the lamp. */
export interface Lighting {
  gloom: string;
  /** The shade's opacity at `reach` tiles from the player and beyond. */
  opacity: number;
  reach: number;
  /** The colour and the opacity of the shade over ground that is only remembered. */
  memory: { colour: string; opacity: number };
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
const MEMORY = { colour: "#040d2e", opacity: 0.7 };
/** In high contrast, remembered ground is told from the rest by a thin blue, and not by darkness. */
const HIGH_CONTRAST = { gloom: 0.25, memory: { colour: "#10287c", opacity: 0.36 } };

export function lightingOf(
  { glow, place, player }: DrawnView,
  { gloom }: Palette,
  highContrast: boolean,
): Lighting {
  const { opacity, cast } = PHASES[glow.id] ?? { opacity: 0.64, cast: gloom };
  return {
    gloom: mix(gloom, cast, 0.45),
    opacity: opacity * (place.waystation ? LAMPLIT : 1) * (highContrast ? HIGH_CONTRAST.gloom : 1),
    reach: player.sight + 1,
    memory: highContrast ? HIGH_CONTRAST.memory : MEMORY,
  };
}
