import type { Pos, Snapshot } from "../core.ts";
import { faded } from "../figures/colour.ts";
import { type Brush, INK } from "./brush.ts";
import { fill, stroke } from "./shapes.ts";
import { contours, softOutline } from "./terrain/contour.ts";
import { Tile } from "./terrain/ground.ts";

const WARY = "#ffd9a0";
const outlines = new WeakMap<Snapshot, Path2D>();

/** The ground on which a creature that is not yet hunting would notice the player. */
export function drawSenses({ pen }: Brush, shown: Snapshot): void {
  const outline = outlines.get(shown) ?? trace(shown);
  outlines.set(shown, outline);
  fill(pen, outline, faded("#ff8a4a", 0.1));
  pen.save();
  pen.clip(outline);
  stroke(pen, outline, faded("#ff9a50", 0.1), 0.6);
  stroke(pen, outline, faded("#ff9a50", 0.14), 0.26);
  pen.restore();
  pen.setLineDash([0.13, 0.17]);
  stroke(pen, outline, faded(INK, 0.4), 0.08);
  stroke(pen, outline, faded(WARY, 0.8), 0.04);
  pen.setLineDash([]);
}

function trace({ map, creatures, lurkers }: Snapshot): Path2D {
  const wary = creatures.filter(
    ({ mind, senses, unconscious }) => mind !== "hunting" && !unconscious && senses > 0,
  );
  if (wary.length + lurkers.length === 0) return new Path2D();
  const isSensed = (x: number, y: number): boolean => {
    const reaches = (at: Pos, senses: number): boolean =>
      senses > 0 && (at.x - x) ** 2 + (at.y - y) ** 2 <= senses * (senses + 1);
    const index = y * map.width + x;
    if ((map.terrain[index] ?? Tile.unseen) <= Tile.rock) return false;
    return (
      (map.visible[index] === 1 && wary.some((one) => reaches(one, one.senses))) ||
      lurkers.some(({ at, senses }) => reaches(at, senses))
    );
  };
  const whole = { left: 0, top: 0, right: map.width, bottom: map.height };
  return softOutline(contours(whole, isSensed, { spread: 0, rough: 0, salt: 0 }));
}
