import type { Pen } from "../../figures/bitmap.ts";
import type { Palette } from "../palette.ts";
import { type Area, glow } from "../shapes.ts";
import { outline } from "./contour.ts";
import { paintFloor } from "./floor.ts";
import { type Ground, Tile } from "./ground.ts";
import { Patch } from "./patch.ts";
import { paintPillars } from "./pillars.ts";
import { paintPlants, paintTurf } from "./plants.ts";
import { LAVA, paintBridges, paintPools } from "./pools.ts";
import { paintWallShadow, paintWalls } from "./walls.ts";

/** Paints `area` over the whole of a blank bitmap, at `scale` pixels to a tile. */
export function paintTerrain(
  pen: Pen,
  area: Area,
  ground: Ground,
  palette: Palette,
  scale: number,
): void {
  pen.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
  pen.lineJoin = "round";
  pen.lineCap = "round";
  paintPatch(new Patch(pen, area, ground, palette, scale >= 20));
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
    paintPools(patch);
    paintWallShadow(patch, cave);
  });
  patch.scatter(Tile.lava, 0, (x, y) => glow(patch.pen, x + 0.5, y + 0.5, 1.5, LAVA, 0.14));
  paintBridges(patch);
  paintPlants(patch);
  paintPillars(patch);
}
