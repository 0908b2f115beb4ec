// Paints the empty room at each stage of the house's growth.

import type { HouseView, Pos } from "../../core/api.ts";
import type { Context2D } from "../drawing/bitmap.ts";
import { mix } from "../drawing/colour.ts";
import { type Area, fill, glow, oval, polygon, stroke } from "../drawing/shapes.ts";
import { paintLining, paintPatchwork, paintPocket, stitch, THREAD } from "./fabric.ts";
import { box, type FloorPlan, tilesPath, WALL } from "./floor-plan.ts";
import * as timber from "./timber.ts";

type WallPainter = (ctx: Context2D, tile: Pos) => void;

interface RoomStyle {
  floor(ctx: Context2D, bounds: Area): void;
  face: WallPainter;
  /** These are hung along the wall in turn, outwards from its middle. */
  hangings: WallPainter[];
  wall: string;
  /** Soft walls have round corners and a seam. */
  soft: boolean;
  rug(ctx: Context2D, door: Pos, bounds: Area): void;
}

const NOOK: RoomStyle = {
  floor: paintPatchwork,
  face: paintLining,
  hangings: [paintLantern, () => {}, () => {}],
  wall: "#8a5423",
  soft: true,
  rug: (ctx, { x, y }) => paintBraid(ctx, x + 0.5, y - 1.5, 0.9),
};

/** The style of each stage. Any later stage uses the last. */
const STYLES: RoomStyle[] = [
  NOOK,
  {
    ...NOOK,
    hangings: [paintLantern, paintPocket, paintPocket],
    rug: (ctx, { x, y }) => paintBraid(ctx, x + 0.5, y - 2, 1.35),
  },
  {
    floor: timber.paintPlanks,
    face: timber.paintLogs,
    hangings: [paintLantern, () => {}, timber.paintWindow],
    wall: "#6b4222",
    soft: false,
    rug: (ctx, { x, y }) => paintCarpet(ctx, x - 0.7, y - 4.3, 2.4, 3.8, "#2f6a66"),
  },
  {
    floor: timber.paintParquet,
    face: timber.paintPlaster,
    hangings: [
      timber.paintBanner,
      () => {},
      timber.paintWindow,
      () => {},
      timber.paintBanner,
      paintLantern,
    ],
    wall: "#7a6a62",
    soft: false,
    rug: (ctx, { x, y }, { top }) => {
      paintCarpet(ctx, x - 0.2, y - 4.6, 1.4, 4.3, "#8e2c2c");
      paintCarpet(ctx, x - 1.7, top + 4.7, 4.4, 3.6, "#8e2c2c");
    },
  },
];

/** Paints everything that changes only when the pack grows. */
export function paintRoom(ctx: Context2D, house: HouseView, plan: FloorPlan): void {
  const style = STYLES[Math.min(house.stage, STYLES.length - 1)] ?? NOOK;
  paintWalls(ctx, plan.edge, style);
  ctx.save();
  ctx.clip(tilesPath([...plan.floor, ...plan.faces]));
  style.floor(ctx, plan.bounds);
  style.rug(ctx, house.door, plan.bounds);
  for (const { x, y } of plan.faces) {
    const shade = ctx.createLinearGradient(0, y + 1, 0, y + 1.5);
    shade.addColorStop(0, "#1c0c0677");
    shade.addColorStop(1, "#1c0c0600");
    fill(ctx, box(x, y + 1, 1, 0.5), shade);
    style.face(ctx, { x, y });
  }
  ctx.lineCap = "square";
  for (const width of [0.12, 0.3, 0.55]) stroke(ctx, plan.edge, "#1c0c0626", width);
  ctx.lineCap = "round";
  for (const face of plan.faces) {
    style.hangings[Math.abs(face.x - house.door.x) % style.hangings.length]?.(ctx, face);
  }
  ctx.restore();
}

/** Paints the walls as strokes of falling width. The floor then covers their inner halves. */
function paintWalls(ctx: Context2D, edge: Path2D, { wall, soft }: RoomStyle): void {
  const band = (colour: string, reach: number): void => {
    ctx.lineCap = soft ? "round" : "square";
    stroke(ctx, edge, colour, reach * 2);
  };
  band("#140a06", WALL + 0.05);
  band(mix(wall, "#ffe0b0", 0.25), WALL);
  band(wall, WALL - 0.05);
  ctx.lineCap = "butt";
  ctx.setLineDash(soft ? [0.14, 0.11] : [0.03, 0.97]);
  stroke(ctx, edge, soft ? THREAD : "#140a0688", soft ? 0.42 : WALL * 2);
  ctx.setLineDash([]);
  if (soft) band(wall, 0.175);
  band("#2a150a", 0.05);
  ctx.lineCap = "round";
  ctx.lineJoin = "round";
}

function paintLantern(ctx: Context2D, { x, y }: Pos): void {
  stroke(ctx, polygon([x + 0.5, y, x + 0.5, y + 0.25]), "#2a150a", 0.03);
  fill(ctx, box(x + 0.36, y + 0.22, 0.28, 0.42, 0.08), "#2a150a");
  fill(ctx, box(x + 0.4, y + 0.3, 0.2, 0.27, 0.04), "#fff1b0");
  glow(ctx, x + 0.5, y + 0.5, 1.7, "#ff9030", 0.24);
}

function paintBraid(ctx: Context2D, x: number, y: number, radius: number): void {
  fill(ctx, oval(x, y, radius + 0.03, radius * 0.8 + 0.03), "#1c0c0655", 0.04);
  ["#8e3a30", "#d8b070", "#3f7a70", "#c8683c", "#ecd6a4"].forEach((colour, ring) => {
    const reach = radius * (1 - ring * 0.19);
    fill(ctx, oval(x, y, reach, reach * 0.8), colour);
    stitch(ctx, oval(x, y, reach * 0.9, reach * 0.72), "#2a150a33", 0.04);
  });
}

function paintCarpet(
  ctx: Context2D,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
): void {
  const inset = (by: number): Path2D => box(x + by, y + by, width - 2 * by, height - 2 * by, 0.04);
  const fringe = new Path2D();
  for (let at = x + 0.06; at < x + width; at += 0.11) {
    polygon([at, y - 0.1, at, y + height + 0.1], fringe);
  }
  stroke(ctx, fringe, THREAD, 0.035);
  fill(ctx, inset(0), mix(colour, "#140a06", 0.3));
  fill(ctx, inset(0.22), colour);
  stroke(ctx, inset(0.22), "#e0b060", 0.03);
  stitch(ctx, inset(0.11), "#e0b060", 0.04);
  const [middle, reach] = [x + width / 2, width / 2 - 0.4];
  const count = Math.max(1, Math.round((height - 0.8) / (reach * 2.4)));
  const pitch = (height - 0.8) / count;
  for (let i = 0; i < count; i++) {
    const at = y + 0.4 + (i + 0.5) * pitch;
    for (const share of [1, 0.62, 0.24]) {
      const [w, h] = [reach * share, (pitch / 2) * share];
      const lozenge = polygon([middle, at - h, middle + w, at, middle, at + h, middle - w, at]);
      fill(ctx, lozenge, "#e0b0601a");
      stroke(ctx, lozenge, "#e0b06077", 0.025);
    }
  }
}
