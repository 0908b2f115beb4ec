import type { GameEvent, ItemView, PackView, Pos, Snapshot } from "../core.ts";

/** Inside the pack and free to leave: no fight is on, and none has left the player out cold. */
export function isAtHome({ place, pack, creatures }: Snapshot): boolean {
  return place.indoors && pack.climb?.obstacle === null && creatures.length === 0;
}

/** The pack's items and then the chest's, which is how the core numbers slots. */
export function bySlot({ items, chest }: PackView): ItemView[] {
  return [...items, ...chest];
}

export function canGrow({ growth }: PackView): boolean {
  return growth?.grow.obstacle === null;
}

/** The empty plot that a tap means. A tile beside it counts, since tiles are small indoors. */
export function emptyPlotAt(view: Snapshot, tile: Pos): number | null {
  if (!view.house || !isAtHome(view)) return null;
  const { plots, door } = view.house;
  const steps = ({ x, y }: Pos): number => Math.abs(x - tile.x) + Math.abs(y - tile.y);
  const pieces = plots.flatMap(({ structure }) => structure?.shape.pieces ?? []);
  if (steps(door) === 0 || pieces.some(({ at }) => steps(at) === 0)) return null;
  const plot = plots.findIndex(({ at, structure }) => !structure && steps(at) <= 1);
  return plot < 0 ? null : plot;
}

/** The plot of the structure that the player has just walked up to. */
export function approached(events: GameEvent[], view: Snapshot): number | null {
  const event = events.find((one) => one.type === "approached");
  return event && isAtHome(view) ? event.plot : null;
}
