// The studio's worker. Any error closes the studio, and the page paints for itself.
import type { Context2D } from "../drawing/bitmap.ts";
import { Ground } from "./ground.ts";
import { paintTerrain } from "./paint.ts";
import type { PaintRequest } from "./worker-client.ts";

addEventListener("message", ({ data }: MessageEvent<PaintRequest>) => {
  const { map, area, palette, scale } = data;
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  // It lacks only the parts of a pen that concern the document.
  const ctx = canvas.getContext("2d", { alpha: false }) as unknown as Context2D;
  paintTerrain(ctx, area, new Ground(map), palette, scale);
  const picture = canvas.transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
});
