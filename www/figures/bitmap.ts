export type Pen = CanvasRenderingContext2D;

/** A canvas with these settings stays out of the graphics process, so that its picture is never lost. */
export const LASTING: CanvasRenderingContext2DSettings = { willReadFrequently: true };

export function penOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Pen {
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** A canvas off the page, to draw on once and copy from often. */
export function blankBitmap(
  width: number,
  height: number = width,
  settings?: CanvasRenderingContext2DSettings,
): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return penOf(canvas, settings);
}
