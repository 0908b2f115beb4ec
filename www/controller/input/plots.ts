import type { Pos, Snapshot } from "../../core/api.ts";

/**
 * Returns the empty plot that a tap means. A tile beside it counts, since tiles are small indoors.
 */
export function emptyPlotAt(view: Snapshot, tile: Pos): number | null {
  if (!view.house || !view.place.at_home) return null;
  const { plots, door } = view.house;
  const steps = ({ x, y }: Pos): number => Math.abs(x - tile.x) + Math.abs(y - tile.y);
  const pieces = plots.flatMap(({ structure }) => structure?.shape.pieces ?? []);
  if (steps(door) === 0 || pieces.some(({ at }) => steps(at) === 0)) return null;
  const plot = plots.findIndex(({ at, structure }) => !structure && steps(at) <= 1);
  return plot < 0 ? null : plot;
}
