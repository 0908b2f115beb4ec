import palettes from "virtual:page/palettes";
import type { Place } from "../core/api.ts";
import { mix } from "./drawing/colour.ts";

/** The colours and terrain styles of one place: an entry of content/page/palettes.toml. */
export interface Palette {
  walls: "crags" | "masonry" | "bones" | "comb" | "plate";
  pillars: "stalagmite" | "mushroom" | "ice" | "column" | "basalt" | "skulls" | "wax" | "gears";
  plants: "moss" | "fungus" | "frost" | "weed" | "cinders" | "linen" | "blossom" | "swarf";
  rough: number;
  glows: boolean;
  floor: string;
  rock: string;
  face: string;
  rim: string;
  growth: string;
  shallows: string;
  water: string;
  lamp: string;
  gloom: string;
}

/** The colour of unexplored ground. It must match `--night` in ui/base.css. */
export const NIGHT = "#05060b";

/** A waystation with no palette uses its network's, and a network with none uses the first. */
export function paletteOf({ network, waystation }: Pick<Place, "network" | "waystation">): Palette {
  const palette =
    palettes[waystation ?? network] ?? palettes[network] ?? Object.values(palettes)[0];
  if (!palette) throw new Error("content/page/palettes.toml is empty.");
  return palette;
}

/** Returns the palette with paler ground, darker rock, and a bright line where they meet. */
export function withHighContrast(palette: Palette): Palette {
  return {
    ...palette,
    floor: mix(palette.floor, "#ffffff", 0.3),
    rock: mix(palette.rock, NIGHT, 0.7),
    face: mix(palette.face, NIGHT, 0.4),
    rim: mix(palette.rim, "#ffffff", 0.7),
  };
}
