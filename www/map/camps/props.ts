// Draws the props of camps, waystations and set pieces, such as tents, tables and fires.

import type { Pos, ThingView } from "../../core/api.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { type Brush, type Placement, shifted, tileCentre } from "../drawing/brush.ts";
import { mix } from "../drawing/colour.ts";
import { randomAt } from "../drawing/noise.ts";
import { fill, glow, oval, softDisc, stone, stroke, TAU } from "../drawing/shapes.ts";
import { drawPalisade } from "./palisade.ts";

/** The width of each large prop in tiles, by its content id. */
const SIZES: Record<string, number> = {
  pavilion: 1.45,
  tent: 1.25,
  great_cap: 1.9,
  wagon: 1.2,
  winch: 1.2,
  spring: 1.3,
  shelves: 1.08,
  barge: 1.7,
  stall: 1.1,
  great_stalk: 1.7,
  giant_skull: 1.4,
  giant_rib: 1.15,
  frozen_delver: 1.15,
  great_bell: 1.4,
  statue: 1.3,
  throne: 1.2,
  great_egg: 1.05,
  great_cog: 1.4,
  great_pendulum: 1.4,
  standpipe: 1.05,
  skull_wall: 1.15,
  sarcophagus: 1.1,
  lime_kiln: 1.25,
  hanging_comb: 1.25,
  royal_cell: 1.2,
  amber_block: 1.05,
  temple_column: 1.3,
  idol: 1.25,
  coracle: 1.15,
  reeds: 1.1,
  pit_prop: 1.2,
  torn_banner: 1.2,
  fallen_wall: 1.15,
  lantern_pole: 1.05,
  black_crystal: 1.25,
  dripstone: 1.1,
  steaming_basin: 1.1,
  sinter_cone: 1.1,
  standing_stone: 1.3,
  dead_tree: 1.35,
  stone_coffin: 1.1,
};

const LAMPS = ["corpse_candles", "lantern_pole", "lime_kiln"];

const isA = (id: string, { kind, entry }: ThingView): boolean => kind === "prop" && entry === id;

export function propPlacement(prop: ThingView): Placement {
  const size = SIZES[prop.entry ?? ""] ?? 0.84;
  return { at: shifted(tileCentre(prop), 0, 0.42 - size / 2), size, transform: {} };
}

export function drawProp(brush: Brush, prop: ThingView, inSight: boolean, all: ThingView[]): void {
  const tint = mix(prop.figure.tint, "#26305c", inSight ? 0 : 0.55);
  if (isA("palisade", prop)) {
    const isWall = (one: ThingView): boolean => isA("palisade", one) || one.kind === "fort_gate";
    const joins = ({ x, y }: Pos): boolean =>
      all.some((one) => one.x === x && one.y === y && isWall(one));
    drawPalisade(brush, prop, tint, joins);
    return;
  }
  const [at, { at: body, size }] = [tileCentre(prop), propPlacement(prop)];
  brush.shadow(shifted(at, 0, 0.36), size * 0.48);
  brush.figure({ ...prop.figure, tint }, body, size);
  if (isA("campfire", prop) && inSight) glow(brush.ctx, at.x, at.y, 0.8, "#ffd060", 0.6);
}

/**
 * Paints the ash and stones round a fire, and the rugs under furniture.
 * Call it before the darkness.
 */
export function paintPropGround(ctx: Context2D, things: ThingView[]): void {
  for (const thing of things) {
    const { x, y } = tileCentre(thing);
    if (isA("campfire", thing)) {
      softDisc(ctx, x, y, 3.6, "#6b4526", 0.6);
      fill(ctx, oval(x, y + 0.2, 0.55, 0.36), "#1a100cb0");
      const [kerb, random] = [new Path2D(), randomAt(thing.x, thing.y, 32)];
      for (let angle = 0; angle < TAU; angle += TAU / 10) {
        stone(kerb, x + Math.cos(angle) * 0.56, y + 0.2 + Math.sin(angle) * 0.37, 0.11, random);
      }
      fill(ctx, kerb, "#0008", 0.04);
      fill(ctx, kerb, "#a09484");
    } else if (isA("table", thing) || isA("stall", thing)) {
      fill(ctx, oval(x, y + 0.15, 0.85, 0.62), "#7a2c2cd0");
      stroke(ctx, oval(x, y + 0.15, 0.72, 0.5), "#e0b060a0", 0.045);
    }
  }
}

/** Paints the light of fires and of each person's lamp. Call it after the darkness. */
export function paintFirelight(
  ctx: Context2D,
  things: ThingView[],
  inSight: (at: Pos) => boolean,
): void {
  for (const thing of things) {
    const { x, y } = tileCentre(thing);
    if (isA("campfire", thing)) glow(ctx, x, y, 4.2, "#ff8a30", inSight(thing) ? 0.36 : 0.12);
    else if (LAMPS.some((id) => isA(id, thing))) glow(ctx, x, y - 0.3, 1.9, "#ffa848", 0.26);
    else if (thing.kind === "person" || thing.kind === "recruit") {
      glow(ctx, x, y, 1.9, "#ffa848", 0.2);
    }
  }
}
