// Creates canvases and their 2D contexts.

export type Context2D = CanvasRenderingContext2D;

/** These settings keep a canvas out of the GPU process, so that its picture is never lost. */
export const SOFTWARE_CANVAS: CanvasRenderingContext2DSettings = { willReadFrequently: true };

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): Context2D {
  const ctx = canvas.getContext("2d", settings);
  if (!ctx) throw new Error("This browser cannot draw on a canvas.");
  return ctx;
}

/** Makes an off-screen canvas, to draw on once and copy from often. */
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
