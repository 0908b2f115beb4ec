// The studio's worker. Any error closes the studio, and the page paints for itself.
import type { Pen } from "../../figures/bitmap.ts";
import { Ground } from "./ground.ts";
import { paintTerrain } from "./paint.ts";
import type { Order } from "./studio.ts";

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  const { map, area, palette, scale } = data;
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  // It lacks only the parts of a pen that concern the document.
  const pen = canvas.getContext("2d", { alpha: false }) as unknown as Pen;
  paintTerrain(pen, area, new Ground(map), palette, scale);
  const picture = canvas.transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
});
