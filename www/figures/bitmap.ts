export type Pen = CanvasRenderingContext2D;

export function penOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Pen {
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** A canvas off the page, to draw on once and copy from often. */
export function blankBitmap(width: number, height: number = width): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return penOf(canvas);
}
