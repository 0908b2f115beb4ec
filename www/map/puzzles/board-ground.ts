// Draws the square tiles of a board: flagstones, plates, pits, ice, crust, lava and walls.

import type { BoardGround, BoardTile, Pos } from "../../core/api.ts";
import { cueAt } from "../animation/cues.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { GOLD, INK, tileCentre } from "../drawing/brush.ts";
import { mix, withAlpha } from "../drawing/colour.ts";
import { hash, randomAt } from "../drawing/noise.ts";
import { fill, glow, oval, polygon, softDisc, stroke, TAU } from "../drawing/shapes.ts";
import type { BoardFrame } from "./board-frame.ts";

const GROUT = "#2b2629";
/** Where the joints fall across a tile of wall, in each of its three courses of bricks. */
const COURSES = [
  [0, 0.5, 1],
  [0, 0.25, 0.75, 1],
  [0, 0.5, 1],
];
/** Plates, and the boulders on them, turn this colour when they are pressed. */
export const PRESSED = "#8dffb0";

export function square({ x, y }: Pos, inset = 0, radius = 0, path = new Path2D()): Path2D {
  path.roundRect(x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset, radius);
  return path;
}

/** Joins tiles into one path, which is filled with no seams. */
export function squares(tiles: Pos[]): Path2D {
  return tiles.reduce((path, at) => square(at, 0, 0, path), new Path2D());
}

export function drawBoardGround(frame: BoardFrame): void {
  const { brush, board, palette, cues, now } = frame;
  const { ctx } = brush;
  const of = (...kinds: BoardGround[]): Pos[] =>
    board.tiles.filter(({ ground }) => kinds.includes(ground)).map(({ at }) => at);
  fill(ctx, squares(board.tiles.map(({ at }) => at)), GROUT);
  drawLava(ctx, of("lava", "crust"));
  const stone = mix(palette.floor, "#bdb09c", 0.68);
  for (const at of of("floor", "plate", "pit")) drawFlagstone(ctx, at, stone);
  for (const at of of("ice")) drawIce(ctx, at);
  for (const tile of board.tiles) {
    const { at, ground } = tile;
    const [fallen, filled] = [cueAt("crumble", at), cueAt("sink", at)].map((cue) =>
      cues.progress(cue, now),
    ) as [number, number];
    if (ground === "plate") drawPlate(ctx, at, isPressed(frame, tile));
    if (ground === "crust") drawCrust(ctx, at, 0);
    if (fallen < 1) brush.withOpacity(2 - 2 * fallen, () => drawCrust(ctx, at, fallen));
    if (ground === "pit") drawPit(ctx, at);
    if (filled < 1) brush.withOpacity(4 - 4 * filled, () => drawPit(ctx, at));
  }
}

/** A plate is not shown as pressed until the boulder has been seen to arrive. */
export function isPressed({ cues, now }: BoardFrame, { at, ground, unmet }: BoardTile): boolean {
  return ground === "plate" && !unmet && cues.progress(cueAt("roll", at), now) === 1;
}

/** Walls are dark brickwork with a face to the south, so that none is taken for a tile of ground. */
export function drawBoardWalls({ brush: { ctx }, palette }: BoardFrame, walls: Pos[]): void {
  const tone = mix(mix(palette.rock, palette.rim, 0.14), "#25232c", 0.5);
  const isWall = (x: number, y: number): boolean => walls.some((one) => one.x === x && one.y === y);
  const [shadows, faces, rims] = [new Path2D(), new Path2D(), new Path2D()];
  const bricks = [new Path2D(), new Path2D(), new Path2D()];
  for (const { x, y } of walls) {
    const showsFace = !isWall(x, y + 1);
    const depth = showsFace ? 0.68 : 1;
    if (showsFace) shadows.rect(x, y + 1, 1, 0.13);
    if (showsFace) faces.rect(x, y + depth, 1, 1 - depth);
    COURSES.forEach((joints, course) => {
      joints.slice(1).forEach((right, i) => {
        const left = joints[i] ?? 0;
        const shade = bricks[Math.floor(hash(x * 3 + i, y * 3 + course, 61) * bricks.length)];
        shade?.roundRect(x + left + 0.015, y + course / 3 + 0.015, right - left - 0.03, 0.3, 0.04);
      });
    });
    if (showsFace) rims.rect(x, y + depth - 0.04, 1, 0.04);
    if (!isWall(x, y - 1)) rims.rect(x, y, 1, 0.04);
    if (!isWall(x - 1, y)) rims.rect(x, y, 0.04, depth);
    if (!isWall(x + 1, y)) rims.rect(x + 0.96, y, 0.04, depth);
  }
  fill(ctx, shadows, "#05060b55");
  fill(ctx, squares(walls), mix(tone, INK, 0.7));
  for (const [i, shade] of bricks.entries()) fill(ctx, shade, mix(tone, INK, i * 0.14));
  fill(ctx, faces, withAlpha(INK, 0.5));
  fill(ctx, rims, mix(tone, palette.rim, 0.4));
}

function drawFlagstone(ctx: Context2D, at: Pos, stone: string): void {
  const random = randomAt(at.x, at.y, 62);
  // A faint chequer makes it easy to count tiles.
  const tone = mix(stone, INK, 0.12 + ((at.x + at.y) % 2) * 0.09 + random(0, 0.05));
  const slab = square(at, 0.03, 0.07);
  fill(ctx, slab, mix(tone, "#ffffff", 0.22), -0.012);
  fill(ctx, slab, tone, 0.014);
  const pocks = new Path2D();
  for (let i = 0; i < 3; i++) {
    oval(at.x + random(0.15, 0.85), at.y + random(0.15, 0.85), random(0.02, 0.06), 0.018, pocks);
  }
  fill(ctx, pocks, withAlpha(INK, 0.16));
}

function drawPlate(ctx: Context2D, at: Pos, pressed: boolean): void {
  const { x, y } = tileCentre(at);
  const metal = pressed ? PRESSED : GOLD;
  const plate = square(at, pressed ? 0.06 : 0.13, 0.12);
  fill(ctx, square(at, pressed ? 0.04 : 0.09, 0.14), withAlpha(INK, 0.8));
  fill(ctx, plate, mix(metal, INK, 0.62));
  if (!pressed) fill(ctx, plate, mix(metal, "#6b4410", 0.5), -0.05);
  stroke(ctx, plate, metal, 0.04, pressed ? 0 : -0.05);
  glow(ctx, x, y, 0.85, metal, pressed ? 0.4 : 0.14);
  if (pressed) return;
  stroke(ctx, oval(x, y - 0.05, 0.2, 0.2), "#4a2e08", 0.06);
  fill(ctx, oval(x, y - 0.05, 0.07, 0.07), "#4a2e08");
}

function drawPit(ctx: Context2D, at: Pos): void {
  const { x, y } = tileCentre(at);
  const mouth = oval(x, y, 0.43, 0.41);
  fill(ctx, mouth, "#cfc6b6", 0.03);
  fill(ctx, mouth, "#3a322f");
  fill(ctx, oval(x, y + 0.06, 0.39, 0.34), "#191417");
  fill(ctx, oval(x, y + 0.12, 0.33, 0.28), "#000000");
}

/** A board's ice is polished panes, where the cave's is a dull, ragged sheet. */
function drawIce(ctx: Context2D, at: Pos): void {
  const { x, y } = at;
  const glass = ctx.createLinearGradient(x, y, x + 0.7, y + 1);
  glass.addColorStop(0, (x + y) % 2 ? "#9fe2f7" : "#b3ebfb");
  glass.addColorStop(1, (x + y) % 2 ? "#4aa6dc" : "#5cb6e6");
  fill(ctx, square(at), "#2d74ac");
  fill(ctx, square(at, 0.018, 0.06), glass);
  const shift = hash(x, y, 63) * 0.2;
  const gleams = new Path2D(
    `M${x + 0.06} ${y + 0.46 + shift}L${x + 0.46 + shift} ${y + 0.06}h.2L${x + 0.06} ${y + 0.66 + shift}z` +
      `M${x + 0.55} ${y + 0.92}l.37 -.37v.08l-.29 .29z`,
  );
  fill(ctx, gleams, "#ffffff4d");
  stroke(ctx, new Path2D(`M${x + 0.07} ${y + 0.3}v-.23h.23`), "#ffffffb0", 0.025);
}

function drawLava(ctx: Context2D, tiles: Pos[]): void {
  fill(ctx, squares(tiles), "#d93a0c");
  const swirls = new Path2D();
  for (const { x, y } of tiles) {
    const random = randomAt(x, y, 64);
    softDisc(ctx, x + random(0.45, 0.55), y + random(0.45, 0.55), 0.55, "#ffb428", 0.85);
    for (const down of [0.28, 0.7]) {
      swirls.addPath(new Path2D(`M${x + random(0.1, 0.45)} ${y + down}q.11 -.1 .22 0t.22 0`));
    }
  }
  stroke(ctx, swirls, "#ffe98ab0", 0.035);
}

/** Crust is a slab in shards. As it has `fallen`, from 0 to 1, they shrink apart. */
function drawCrust(ctx: Context2D, at: Pos, fallen: number): void {
  const random = randomAt(at.x, at.y, 65);
  const { x, y } = tileCentre(at);
  const hub = [x + random(-0.16, 0.16), y + random(-0.16, 0.16)];
  const edge = 0.455;
  const rim = [0, 1, 2, 3].map((side) => {
    const [cos, sin] = [Math.cos((side * TAU) / 4), Math.sin((side * TAU) / 4)];
    const point = (along: number): number[] => [
      x + edge * cos - along * sin,
      y + edge * sin + along * cos,
    ];
    return { crack: point(random(-0.3, 0.3)), corner: point(edge) };
  });
  if (fallen === 0) fill(ctx, square(at), "#c2400e");
  rim.forEach(({ crack, corner }, side) => {
    const points = [hub, crack, corner, rim[(side + 1) % 4]?.crack ?? hub].flat();
    const towards = (i: number): number => ((hub[i % 2] ?? 0) + (corner[i % 2] ?? 0)) / 2;
    const shard = polygon(points.map((value, i) => value + (towards(i) - value) * fallen * 0.8));
    fill(ctx, shard, "#1e1418", 0.035);
    fill(ctx, shard, mix("#75635f", "#5a4a4c", random()));
  });
  if (fallen > 0) return;
  const cracks = new Path2D(
    rim.map(({ crack }) => `M${hub.join(" ")}L${crack.join(" ")}`).join(""),
  );
  stroke(ctx, cracks, "#2a1a1c", 0.035);
  stroke(ctx, cracks, "#e0601ea0", 0.012);
}
