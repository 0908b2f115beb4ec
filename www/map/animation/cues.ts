import type { Pos } from "../../core/api.ts";
import { clamp } from "../drawing/shapes.ts";

type TileChange = "roll" | "sink" | "crumble" | "turn" | "light" | "swing";

export type CueName = `${TileChange} ${number},${number}` | `pool ${string}` | "beam";

export interface Cue {
  start: number;
  ms: number;
  /** Where a boulder rolls from. */
  from?: Pos;
  /** How many of a beam's tiles were lit already. */
  kept?: number;
}

export function cueAt(change: TileChange, { x, y }: Pos): CueName {
  return `${change} ${x},${y}`;
}

/**
 * The timings of the parts of a puzzle that are on their way to where the snapshot has them. A part
 * with no cue has arrived.
 */
export class Cues extends Map<CueName, Cue> {
  get endsAt(): number {
    return Math.max(0, ...[...this.values()].map(({ start, ms }) => start + ms));
  }

  /** Runs from 0 to 1. */
  progress(name: CueName, now: number): number {
    const cue = this.get(name);
    return cue ? clamp((now - cue.start) / cue.ms, 0, 1) : 1;
  }
}
