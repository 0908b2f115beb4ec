import type { Snapshot } from "../core/api.ts";

/** The part of a snapshot that the map draws. Of the `moves` it has only the strike and a manned cannon's. */
export type DrawnView = Omit<Snapshot, "actions" | "artifacts" | "pack" | "offer">;

/** Leaves out the cards and buttons, which are two thirds of what a worker would have to be sent. */
export function drawnView({ actions, artifacts, pack, offer, ...drawn }: Snapshot): DrawnView {
  return { ...drawn, moves: drawn.moves.filter(({ id, manned }) => id === "strike" || manned) };
}
