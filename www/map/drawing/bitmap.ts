export type Context2D = CanvasRenderingContext2D;

/** A canvas with these settings stays out of the graphics process, so that its picture is never lost. */
export const SOFTWARE_CANVAS: CanvasRenderingContext2DSettings = { willReadFrequently: true };

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): Context2D {
  const ctx = canvas.getContext("2d", settings);
  if (!ctx) throw new Error("This browser cannot draw on a canvas.");
  return ctx;
}

/** A canvas off the page, to draw on once and copy from often. */
export function blankBitmap(
  width: number,
  height: number = width,
  settings?: CanvasRenderingContext2DSettings,
): Context2D {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return contextOf(canvas, settings);
}
