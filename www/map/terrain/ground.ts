// Prepares the snapshot's terrain grid for painting.

import type { MapView } from "../../core/api.ts";
import { Tile } from "../../core/tiles.ts";
import type { DrawnView } from "../drawn-view.ts";

export const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
] as const;

const STOOD_ON: number[] = [Tile.outcrop, Tile.tallProp, Tile.lowProp];
const UNDER_PROPS = [Tile.growth, Tile.ice, Tile.water, Tile.shallows];
const SPANNED: number[] = [Tile.chasm, Tile.lava, Tile.water, Tile.shallows];

/**
 * Returns the map with deep water in each flooded passage, and ground under each outcrop and prop.
 * A chamber's board is drawn over plain floor, so a move on it repaints nothing.
 */
export function paintableMap({
  map,
  things,
  puzzles,
}: Pick<DrawnView, "map" | "things" | "puzzles">): MapView {
  const terrain = map.terrain.map((tile, index) => {
    if (!STOOD_ON.includes(tile)) return tile;
    const beside = SIDES.map(({ x, y }) => map.terrain[index + y * map.width + x]);
    const isAmid = (kind: number): boolean => beside.includes(kind) && !beside.includes(Tile.floor);
    return (
      (tile === Tile.outcrop ? [Tile.growth, Tile.ice] : UNDER_PROPS).find(isAmid) ?? Tile.floor
    );
  });
  for (const { kind, done, x, y } of things) {
    if (kind === "flood" && !done) terrain[y * map.width + x] = Tile.water;
  }
  for (const { at } of puzzles.flatMap(({ chamber }) => chamber?.board.tiles ?? [])) {
    terrain[at.y * map.width + at.x] = Tile.floor;
  }
  return { ...map, terrain };
}

/**
 * The known terrain, extended by a tile into the unexplored area so that its edge can be painted.
 */
export class Ground {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;

  constructor({ width, height, terrain }: Pick<MapView, "width" | "height" | "terrain">) {
    this.width = width;
    this.height = height;
    this.tiles = terrain.map((tile) => tile || Tile.rock);
    // Open ground runs on into the unseen, so that no wall is drawn where none was seen.
    terrain.forEach((tile, index) => {
      if (tile <= Tile.rock) return;
      const guess = tile === Tile.pillar || tile === Tile.growth ? Tile.floor : tile;
      for (const next of [index - width, index - 1, index + 1, index + width]) {
        if (terrain[next] === Tile.unseen) this.tiles[next] = guess;
      }
    });
  }

  at(x: number, y: number): number {
    if (x < 0 || x >= this.width) return Tile.rock;
    return this.tiles[y * this.width + x] ?? Tile.rock;
  }

  isOpen(x: number, y: number): boolean {
    return this.at(x, y) !== Tile.rock;
  }

  /**
   * Returns the terrain at the bottom of a tile.
   * Water and lava run on under bridges, pillars and walls.
   */
  bed(x: number, y: number): number {
    const tile = this.at(x, y);
    if (tile !== Tile.bridge && tile !== Tile.pillar && tile !== Tile.rock) return tile;
    const beside = SIDES.map((side) => this.at(x + side.x, y + side.y));
    const pool = SPANNED.find((kind) => beside.includes(kind));
    if (tile === Tile.bridge) return pool ?? Tile.chasm;
    if (beside.includes(Tile.floor) || beside.includes(Tile.growth)) return Tile.floor;
    return pool ?? (beside.includes(Tile.ice) ? Tile.ice : Tile.floor);
  }
}
