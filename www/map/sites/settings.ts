import type { MapView } from "../../core.ts";
import type { Pen } from "../../figures/bitmap.ts";
import { middleOf } from "../brush.ts";
import type { Roll } from "../scatter.ts";
import { type Point, TURN } from "../shapes.ts";
import { SIDES, Tile } from "../terrain/ground.ts";
import { OUTCROP_SETTINGS } from "./outcrops.ts";
import { rollsOf, type Site } from "./sites.ts";
import { paintPool } from "./waters.ts";

/** A site's surroundings being painted. The pen's origin is the middle of the site. */
export interface Setting {
  pen: Pen;
  tint: string;
  roll: Roll;
  /** The sides on which the terrain is of this kind, north first. */
  sides(kind: keyof typeof Tile): Point[];
  /** Points on an uneven ring round the site, furthest first. */
  ring(count: number, radius: number): Point[];
}

/**
 * Paints what marks out each terco. Terrain alone is not enough, since a network draws growth and
 * pillars in its own way, and may have ice or water anywhere.
 */
export function paintSetting(pen: Pen, thing: Site, map: MapView): void {
  const roll = rollsOf(thing);
  const setting: Setting = {
    pen,
    roll,
    tint: thing.done ? "#77757c" : thing.figure.tint,
    sides: (kind) =>
      SIDES.filter(
        ({ x, y }) => map.terrain[(thing.y + y) * map.width + thing.x + x] === Tile[kind],
      ),
    ring: (count, radius) =>
      Array.from({ length: count }, (_, i) => {
        const [angle, reach] = [((i + roll(-0.2, 0.2)) * TURN) / count, radius * roll(0.94, 1.06)];
        return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
      }).sort((a, b) => a.y - b.y),
  };
  const { x, y } = middleOf(thing);
  pen.save();
  pen.translate(x, y);
  pen.lineJoin = "round";
  pen.lineCap = "round";
  if (thing.kind === "pool") paintPool(setting, thing);
  else OUTCROP_SETTINGS[thing.site.terco]?.(setting);
  pen.restore();
}
