// The worker that paints terrain chunks.
// On any error `worker-client.ts` ends it, and the page paints them.
import type { Context2D } from "../drawing/bitmap.ts";
import { Ground } from "./ground.ts";
import { paintTerrain } from "./paint.ts";
import type { PaintRequest } from "./worker-client.ts";

addEventListener("message", ({ data }: MessageEvent<PaintRequest>) => {
  const { map, area, palette, scale } = data;
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  // An off-screen context lacks only the methods that concern the document, and no painter uses
  // those.
  const ctx = canvas.getContext("2d", { alpha: false }) as unknown as Context2D;
  paintTerrain(ctx, area, new Ground(map), palette, scale);
  const picture = canvas.transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
});
