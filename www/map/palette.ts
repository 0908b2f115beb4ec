import palettes from "virtual:page/palettes";
import type { Place } from "../core/api.ts";

/** One entry of content/page/palettes.toml. */
export interface Palette {
  walls: "crags" | "masonry";
  pillars: "stalagmite" | "mushroom" | "ice" | "column" | "basalt";
  plants: "moss" | "fungus" | "frost" | "weed" | "cinders";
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

/** The colour of ground never seen. The style sheet's `--night` is the same. */
export const NIGHT = "#05060b";

/** A waystation with no palette of its own borrows its network's, and a network the first. */
export function paletteOf({ network, waystation }: Pick<Place, "network" | "waystation">): Palette {
  const palette =
    palettes[waystation ?? network] ?? palettes[network] ?? Object.values(palettes)[0];
  if (!palette) throw new Error("content/page/palettes.toml is empty.");
  return palette;
}
