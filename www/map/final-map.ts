import type { KeepsakeView, MapView } from "../core/api.ts";
import { blankBitmap } from "./drawing/bitmap.ts";
import { GOLD, INK, tileCentre } from "./drawing/brush.ts";
import { type Area, clamp, eachTile, expand, glow, oval, stroke } from "./drawing/shapes.ts";
import { NIGHT, paletteOf } from "./palette.ts";
import { Chunks } from "./terrain/chunks.ts";
import { paintableMap } from "./terrain/ground.ts";

export type LastCave = Omit<KeepsakeView, "story" | "route">;

const LONGEST_SIDE_PIXELS = 800;

/** Draws the explored part of a finished run's last cave on a new canvas. */
export function drawFinalMap({ map, network, end }: LastCave): HTMLCanvasElement {
  const area = expand(seenArea(map, end.x, end.y), 2);
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const scale = clamp(Math.floor(LONGEST_SIDE_PIXELS / Math.max(width, height)), 6, 40);
  const ctx = blankBitmap(width * scale, height * scale);
  ctx.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
  const chunks = new Chunks(paletteOf({ network, waystation: null }));
  chunks.update(paintableMap({ map, things: [], puzzles: [] }));
  chunks.draw(ctx, area, scale, false);

  // The mask has one pixel per tile, so that stretching it softens the edge of the unexplored area.
  const dark = blankBitmap(width, height);
  dark.fillStyle = NIGHT;
  eachTile(area, (x, y) => {
    const isSeen = x >= 0 && x < map.width && map.terrain[y * map.width + x];
    if (!isSeen) dark.fillRect(x - area.left, y - area.top, 1, 1);
  });
  ctx.drawImage(dark.canvas, area.left, area.top, width, height);

  const [{ x, y }, radius] = [tileCentre(end), Math.max(0.5, 24 / scale)];
  glow(ctx, x, y, radius * 4, GOLD, 0.4);
  stroke(ctx, oval(x, y, radius, radius), INK, radius * 0.6);
  stroke(ctx, oval(x, y, radius, radius), GOLD, radius * 0.3);
  return ctx.canvas;
}

/** Returns the bounding box of every seen tile and the given one. */
function seenArea({ terrain, width }: MapView, left: number, top: number): Area {
  const area = { left, top, right: left + 1, bottom: top + 1 };
  terrain.forEach((tile, index) => {
    if (!tile) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    area.left = Math.min(area.left, x);
    area.top = Math.min(area.top, y);
    area.right = Math.max(area.right, x + 1);
    area.bottom = Math.max(area.bottom, y + 1);
  });
  return area;
}
