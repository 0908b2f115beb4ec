// Draws fire, gas, webs and the other elements that lie on tiles.

import type { CloudView } from "../../core/api.ts";
import { type Brush, tileCentre } from "../drawing/brush.ts";
import { drawFire } from "./fire.ts";
import { drawHoney, drawMoltenIron, drawOil } from "./slicks.ts";
import { drawSparks } from "./sparks.ts";
import { drawFrost, drawInk, drawQuicklime, drawSpray } from "./spills.ts";
import { drawGas, drawSpores, drawSteam } from "./vapours.ts";
import { drawWeb } from "./web.ts";

/** Each painter gets all the tiles of its element at once, so that neighbouring tiles merge. */
const PAINTERS: Record<string, (brush: Brush, patch: CloudView[]) => void> = {
  ink: drawInk,
  oil: drawOil,
  honey: drawHoney,
  molten_iron: drawMoltenIron,
  quicklime: drawQuicklime,
  water: drawSpray,
  frost: drawFrost,
  web: drawWeb,
  gas: drawGas,
  spores: drawSpores,
  steam: drawSteam,
  fire: drawFire,
  sparks: drawSparks,
};

/** An element with no painter of its own shows its figure. */
export function drawClouds(brush: Brush, clouds: CloudView[]): void {
  for (const [id, paint] of Object.entries(PAINTERS)) {
    const patch = clouds.filter((cloud) => cloud.id === id);
    if (patch.length > 0) paint(brush, patch);
  }
  for (const cloud of clouds) {
    if (!(cloud.id in PAINTERS)) brush.figure(cloud.figure, tileCentre(cloud), 0.7);
  }
}
