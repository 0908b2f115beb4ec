import type { Palette } from "../../palette.ts";
import { BONES } from "./bones.ts";
import { COMB } from "./comb.ts";
import type { Lining } from "./lining.ts";
import { PLATE } from "./plate.ts";

/** Crags and masonry are bare stone, and have no lining. */
export const LININGS: Partial<Record<Palette["walls"], Lining>> = {
  bones: BONES,
  comb: COMB,
  plate: PLATE,
};
