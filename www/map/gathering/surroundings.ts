import type { MapView } from "../../core/api.ts";
import { Tile } from "../../core/tiles.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { tileCentre } from "../drawing/brush.ts";
import { TAU } from "../drawing/shapes.ts";
import { SIDES } from "../terrain/ground.ts";
import { OUTCROP_PAINTERS } from "./outcrops.ts";
import { paintPool } from "./pools.ts";
import type { Surroundings } from "./sites.ts";
import { randomOf, type Site } from "./sites.ts";

/**
 * Paints what marks out each terco. Terrain alone is not enough, since a network draws growth and
 * pillars in its own way, and may have ice or water anywhere.
 */
export function paintSurroundings(ctx: Context2D, thing: Site, map: MapView): void {
  const random = randomOf(thing);
  const surroundings: Surroundings = {
    ctx,
    random,
    tint: thing.done ? "#77757c" : thing.figure.tint,
    sides: (kind) =>
      SIDES.filter(
        ({ x, y }) => map.terrain[(thing.y + y) * map.width + thing.x + x] === Tile[kind],
      ),
    ring: (count, radius) =>
      Array.from({ length: count }, (_, i) => {
        const [angle, reach] = [
          ((i + random(-0.2, 0.2)) * TAU) / count,
          radius * random(0.94, 1.06),
        ];
        return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
      }).sort((a, b) => a.y - b.y),
  };
  const { x, y } = tileCentre(thing);
  ctx.save();
  ctx.translate(x, y);
  ctx.lineJoin = "round";
  ctx.lineCap = "round";
  if (thing.kind === "pool") paintPool(surroundings, thing);
  else OUTCROP_PAINTERS[thing.site.terco]?.(surroundings);
  ctx.restore();
}
