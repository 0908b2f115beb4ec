import type { KeepsakeView, MapView } from "../core.ts";
import { blankBitmap } from "../figures/bitmap.ts";
import { GOLD, INK, middleOf } from "./brush.ts";
import { NIGHT, paletteOf } from "./palette.ts";
import { type Area, clamp, eachTile, glow, grown, oval, stroke } from "./shapes.ts";
import { Chunks } from "./terrain/chunks.ts";
import { asPainted } from "./terrain/ground.ts";

export type LastCave = Omit<KeepsakeView, "story">;

const LONGEST_SIDE_PIXELS = 800;

/** A finished run's last cave, as far as it was seen, on a canvas of its own. */
export function chartOf({ map, network, end }: LastCave): HTMLCanvasElement {
  const area = grown(seenArea(map, end.x, end.y), 2);
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const scale = clamp(Math.floor(LONGEST_SIDE_PIXELS / Math.max(width, height)), 6, 40);
  const pen = blankBitmap(width * scale, height * scale);
  pen.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
  const chunks = new Chunks(paletteOf({ network, waystation: null }));
  chunks.learn(asPainted({ map, things: [] }));
  chunks.draw(pen, area, scale, false);

  // A pixel to a tile, so that stretching it softens the edge of the unseen.
  const dark = blankBitmap(width, height);
  dark.fillStyle = NIGHT;
  eachTile(area, (x, y) => {
    const isSeen = x >= 0 && x < map.width && map.terrain[y * map.width + x];
    if (!isSeen) dark.fillRect(x - area.left, y - area.top, 1, 1);
  });
  pen.drawImage(dark.canvas, area.left, area.top, width, height);

  const [{ x, y }, radius] = [middleOf(end), Math.max(0.5, 24 / scale)];
  glow(pen, x, y, radius * 4, GOLD, 0.4);
  stroke(pen, oval(x, y, radius, radius), INK, radius * 0.6);
  stroke(pen, oval(x, y, radius, radius), GOLD, radius * 0.3);
  return pen.canvas;
}

/** The box round every seen tile, and the one given. */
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
