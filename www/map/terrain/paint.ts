// Sets the order in which the parts of the terrain are painted.
// It runs in the worker or on the page.

import { Tile } from "../../core/tiles.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { type Area, glow } from "../drawing/shapes.ts";
import type { Palette } from "../palette.ts";
import { outline } from "./contour.ts";
import { paintFloor } from "./floor.ts";
import type { Ground } from "./ground.ts";
import { LAVA, paintBridges, paintLiquids } from "./liquids.ts";
import { Patch } from "./patch.ts";
import { paintPillars } from "./pillars.ts";
import { paintPlants, paintTurf } from "./plants.ts";
import { paintWallShadow, paintWalls } from "./walls.ts";

/** Paints `area` over the whole of a blank bitmap, at `scale` pixels to a tile. */
export function paintTerrain(
  ctx: Context2D,
  area: Area,
  ground: Ground,
  palette: Palette,
  scale: number,
): void {
  ctx.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
  ctx.lineJoin = "round";
  ctx.lineCap = "round";
  paintPatch(new Patch(ctx, area, ground, palette, scale >= 20));
}

function paintPatch(patch: Patch): void {
  const edging = { spread: 0.1, rough: patch.palette.rough, salt: 20 };
  const loops = patch.contours((x, y) => patch.ground.isOpen(x, y), edging);
  const cave = outline(loops);
  paintWalls(patch, loops, cave);
  if (loops.length === 0) return;
  patch.within(cave, () => {
    paintFloor(patch, cave);
    paintTurf(patch);
    paintLiquids(patch);
    paintWallShadow(patch, cave);
  });
  patch.scatter(Tile.lava, 0, (x, y) => glow(patch.ctx, x + 0.5, y + 0.5, 1.5, LAVA, 0.14));
  paintBridges(patch);
  paintPlants(patch);
  paintPillars(patch);
}
