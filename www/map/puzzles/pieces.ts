// Draws what stands on a board: boulders, braziers, lamps, crystals, prisms, lenses and sluices.

import type { BoardPiece, BoardTile, Dir, Figure, Pos } from "../../core/api.ts";
import { cueAt } from "../animation/cues.ts";
import { type Brush, GOLD, INK, shifted, tileCentre } from "../drawing/brush.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { turnedTo } from "../drawing/headings.ts";
import { fill, glow, lerp, oval, type Point, polygon, stroke, TAU } from "../drawing/shapes.ts";
import { drawEmblem } from "../emblems.ts";
import { BEAM } from "./beam.ts";
import type { BoardFrame } from "./board-frame.ts";
import { isPressed, PRESSED, square } from "./board-ground.ts";

const BRASS = "#d9a441";

export function drawPiece(frame: BoardFrame, tile: BoardTile, piece: BoardPiece): void {
  const { brush, board, cues, now } = frame;
  const at = tileCentre(tile.at);
  const progress = (name: "turn" | "light"): number => cues.progress(cueAt(name, tile.at), now);
  switch (piece.kind) {
    case "boulder":
      drawBoulder(brush, rolledTo(frame, tile.at), 1, isPressed(frame, tile));
      break;
    case "brazier":
      drawBrazier(brush, at, tile.unmet ? 0 : progress("light"));
      break;
    case "lamp":
      drawLamp(brush, at, piece.dir ?? "north");
      break;
    case "crystal":
      drawCrystal(brush, at, (piece.slant === "rising" ? -1 : 1) / 8 - (1 - progress("turn")) / 4);
      break;
    case "prism":
      drawPrism(brush, at);
      break;
    case "lens":
      drawLens(brush, at, !tile.unmet);
      break;
    case "sluice": {
      const emblem = board.pools[piece.pool ?? 0]?.emblem ?? piece.figure;
      drawSluice(brush, tile.at, emblem, cues.progress(`pool ${piece.pool}`, now));
      break;
    }
  }
}

/** Draws a boulder that the snapshot no longer has, while it rolls into the pit on `pit`. */
export function drawSinkingBoulder(frame: BoardFrame, pit: Pos): void {
  const sunk = frame.cues.progress(cueAt("sink", pit), frame.now);
  if (sunk === 1) return;
  frame.brush.withOpacity(3 - 3 * sunk, () =>
    drawBoulder(frame.brush, shifted(rolledTo(frame, pit), 0, sunk * 0.15), 1 - sunk * 0.4, false),
  );
}

function rolledTo({ cues, now }: BoardFrame, tile: Pos): Point {
  const roll = cueAt("roll", tile);
  return tileCentre(lerp(cues.get(roll)?.from ?? tile, tile, cues.progress(roll, now)));
}

function drawBoulder(brush: Brush, at: Point, size: number, isHome: boolean): void {
  const { ctx } = brush;
  ctx.save();
  ctx.translate(at.x, at.y - 0.04);
  ctx.scale(size, size);
  fill(ctx, oval(0.03, 0.3, 0.43, 0.2), "#05060b80");
  const body = new Path2D(
    "M-.41 -.06L-.33 -.28L-.12 -.42L.14 -.41L.34 -.27L.42 -.02L.36 .24L.16 .4L-.13 .4L-.35 .23z",
  );
  const shade = ctx.createRadialGradient(-0.15, -0.2, 0.04, 0, 0, 0.5);
  shade.addColorStop(0, "#f0e6d2");
  shade.addColorStop(0.55, "#a89a86");
  shade.addColorStop(1, isHome ? "#3f7a58" : "#4a4048");
  stroke(ctx, body, INK, 0.08);
  fill(ctx, body, shade);
  fill(ctx, new Path2D("M.42 -.02L.36 .24L.16 .4L-.13 .4L-.35 .23L-.05 .25L.22 .13z"), "#1a142038");
  stroke(
    ctx,
    new Path2D("M.14 -.4l-.04 .16l.1 .12l.02 .24M-.38 .02l.15 .02l.07 .1"),
    "#3a303880",
    0.025,
  );
  if (isHome) {
    const tick = new Path2D("M-.15 0l.11 .12l.2 -.24");
    stroke(ctx, tick, INK, 0.13);
    stroke(ctx, tick, PRESSED, 0.07);
  }
  ctx.restore();
}

/** A broken gold ring shows where the player has still to go. */
export function drawGoalRing({ ctx }: Brush, { x, y }: Point, radius: number): void {
  const ring = oval(x, y, radius, radius);
  fill(ctx, ring, withAlpha(INK, 0.45));
  ctx.setLineDash([(radius * TAU) / 24]);
  stroke(ctx, ring, GOLD, radius * 0.12);
  ctx.setLineDash([]);
}

/** `flame` runs from 0, for a cold brazier, to 1. */
function drawBrazier(brush: Brush, { x, y }: Point, flame: number): void {
  const { ctx } = brush;
  const metal = mix("#77839a", BRASS, flame);
  if (flame === 0) drawGoalRing(brush, { x, y }, 0.43);
  brush.shadow({ x, y: y + 0.32 }, 0.34);
  const bowl = new Path2D(
    `M${x - 0.33} ${y - 0.04}q.04 .24 .25 .27l-.1 .12h.36l-.1 -.12q.21 -.03 .25 -.27z`,
  );
  const mouth = oval(x, y - 0.04, 0.33, 0.14);
  for (const part of [bowl, mouth]) stroke(ctx, part, INK, 0.09);
  fill(ctx, bowl, mix(metal, INK, 0.25));
  fill(ctx, mouth, mix(metal, "#ffffff", 0.35));
  fill(ctx, oval(x, y - 0.04, 0.26, 0.095), flame > 0 ? "#ff6a1c" : "#1c1720");
  const tongue = (size: number): Path2D => {
    const path = new Path2D();
    const outline =
      "M0 0c-.3 0 -.28 -.24 -.17 -.38l.07 .1q-.03 -.2 .13 -.34q0 .16 .12 .26c.14 .14 .12 .36 -.15 .36z";
    path.addPath(new Path2D(outline), { a: size, d: size, e: x, f: y + 0.02 });
    return path;
  };
  if (flame === 0) {
    const logs = new Path2D(`M${x - 0.17} ${y - 0.02}l.27 -.22M${x + 0.17} ${y - 0.02}l-.27 -.22`);
    stroke(ctx, logs, INK, 0.14);
    stroke(ctx, logs, "#a5713f", 0.075);
    return;
  }
  glow(ctx, x, y - 0.2, 1.2, "#ff9a3c", 0.4 * flame);
  stroke(ctx, tongue(flame), "#7a1c08", 0.05);
  fill(ctx, tongue(flame), "#ff8a1e");
  fill(ctx, tongue(flame * 0.6), "#fff0a0");
}

/** A piece that cannot be pushed stands on a dark plinth. */
function drawPlinth({ ctx }: Brush, { x, y }: Point): void {
  const plinth = oval(x, y, 0.41, 0.41);
  fill(ctx, plinth, withAlpha(INK, 0.6), 0.06);
  fill(ctx, plinth, "#262436");
  stroke(ctx, plinth, "#55526e", 0.03);
}

function drawLamp(brush: Brush, at: Point, dir: Dir): void {
  const { ctx } = brush;
  drawPlinth(brush, at);
  turnedTo(ctx, at, dir, () => {
    const housing = new Path2D("M.3 -.3L0 -.2H-.14a.2 .2 0 0 0 0 .4H0L.3 .3z");
    stroke(ctx, housing, INK, 0.08);
    fill(ctx, housing, BRASS);
    stroke(ctx, new Path2D("M0 -.19v.38M-.14 -.19v.38"), mix(BRASS, INK, 0.5), 0.035);
    fill(ctx, oval(0.31, 0, 0.11, 0.29), "#fffbe6");
    glow(ctx, 0.35, 0, 0.7, BEAM, 0.6);
  });
}

/** A crystal is a long, thin mirror, whose face lies `turns` of a circle clockwise from east. */
function drawCrystal(brush: Brush, at: Point, turns: number): void {
  const { ctx } = brush;
  fill(ctx, oval(at.x, at.y, 0.27, 0.27), "#262436");
  stroke(ctx, oval(at.x, at.y, 0.27, 0.27), BRASS, 0.035);
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate(turns * TAU);
  const blade = polygon([-0.58, 0, -0.4, -0.12, 0.4, -0.12, 0.58, 0, 0.4, 0.12, -0.4, 0.12]);
  stroke(ctx, blade, INK, 0.08);
  fill(ctx, blade, "#3fa9e0");
  fill(ctx, polygon([-0.58, 0, -0.4, -0.12, 0.4, -0.12, 0.58, 0]), "#b4efff");
  stroke(ctx, new Path2D("M-.52 0H.52"), "#ffffff", 0.03);
  ctx.restore();
}

/** A prism is two crossed faces, since it bends a beam both ways at once. */
function drawPrism({ ctx }: Brush, { x, y }: Point): void {
  const body = polygon([x, y - 0.42, x + 0.42, y, x, y + 0.42, x - 0.42, y]);
  stroke(ctx, body, INK, 0.1);
  fill(ctx, body, "#dff6ff");
  fill(ctx, polygon([x, y, x + 0.42, y, x, y + 0.42]), "#8fd0f0");
  fill(ctx, polygon([x, y, x - 0.42, y, x, y + 0.42]), "#ffd9a0");
  stroke(ctx, new Path2D(`M${x - 0.42} ${y}h.84M${x} ${y - 0.42}v.84`), "#3a4a66", 0.03);
}

function drawLens(brush: Brush, at: Point, isLit: boolean): void {
  const { ctx } = brush;
  const { x, y } = at;
  const glass = oval(x, y, 0.3, 0.3);
  fill(ctx, oval(x, y, 0.37, 0.37), withAlpha(INK, 0.5), 0.07);
  stroke(ctx, glass, INK, 0.17);
  fill(ctx, glass, isLit ? "#ffe9ff" : "#34205a");
  stroke(ctx, glass, isLit ? "#ff9cf5" : "#a678e6", 0.08);
  stroke(ctx, new Path2D(`M${x - 0.18} ${y - 0.02}q.02 -.14 .16 -.16`), "#ffffffc0", 0.045);
  if (!isLit) return;
  const rays = new Path2D();
  for (const angle of [1, 3, 5, 7].map((eighth) => (eighth * TAU) / 8)) {
    rays.moveTo(x + Math.cos(angle) * 0.44, y + Math.sin(angle) * 0.44);
    rays.lineTo(x + Math.cos(angle) * 0.58, y + Math.sin(angle) * 0.58);
  }
  glow(ctx, x, y, 1, "#f08cff", 0.55);
  stroke(ctx, rays, "#ffe9ff", 0.05);
}

/** A sluice is a wheel with its pool's emblem on the hub. It spins as the water changes. */
function drawSluice(brush: Brush, tile: Pos, emblem: Figure, turned: number): void {
  const { ctx } = brush;
  const { x, y } = tileCentre(tile);
  fill(ctx, square(tile, 0.05, 0.12), "#262436");
  const wheel = oval(x, y, 0.33, 0.33);
  for (let spoke = 0; spoke < 8; spoke++) {
    const angle = ((spoke + 0.5 + turned * 2) * TAU) / 8;
    wheel.moveTo(x, y);
    wheel.lineTo(x + Math.cos(angle) * 0.44, y + Math.sin(angle) * 0.44);
  }
  stroke(ctx, wheel, INK, 0.13);
  stroke(ctx, wheel, emblem.tint, 0.07);
  drawEmblem(brush, emblem, { x, y }, 0.29);
}
