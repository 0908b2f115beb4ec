// Creates canvases and their 2D contexts.

export type Context2D = CanvasRenderingContext2D;

/** These settings keep a canvas out of the GPU process, so that its picture is never lost. */
export const SOFTWARE_CANVAS: CanvasRenderingContext2DSettings = { willReadFrequently: true };

export function contextOf(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  settings?: CanvasRenderingContext2DSettings,
): Context2D {
  // An off-screen context lacks only the methods that concern the document, and the map uses none.
  const ctx = (canvas as HTMLCanvasElement).getContext("2d", settings);
  if (!ctx) throw new Error("This browser cannot draw on a canvas.");
  return ctx;
}

/** Makes an off-screen canvas, to draw on once and copy from often. */
export function blankBitmap(
  width: number,
  height: number = width,
  settings?: CanvasRenderingContext2DSettings,
): Context2D {
  if (typeof document === "undefined")
    return contextOf(new OffscreenCanvas(width, height), settings);
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return contextOf(canvas, settings);
}
