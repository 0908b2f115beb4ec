// Draws the emblem that joins a key to its door, or a lever to its grilles.

import type { Figure } from "../core/api.ts";
import { type Brush, INK } from "./drawing/brush.ts";
import { fill, oval, type Point, polygon, stroke } from "./drawing/shapes.ts";

const DIAMOND = [0, -1.35, 1.35, 0, 0, 1.35, -1.35, 0];
const SQUARE = [-0.92, -0.92, 0.92, -0.92, 0.92, 0.92, -0.92, 0.92];
const SHIELD = [-1, -0.9, 1, -0.9, 1, 0.35, 0, 1.3, -1, 0.35];
const FLARE = [-1.3, -0.8, 1.3, -0.8, 0.7, 0.8, -0.7, 0.8];
const GABLE = [0, -1.35, 1, -0.4, 1, 0.9, -1, 0.9, -1, -0.4];

/**
 * The corners of each emblem's plate, by its icon. The rest are round. Emblems whose colours look
 * alike under some colour blindness have different plates, which show when an icon is too small to.
 */
const PLATES: Record<string, number[]> = {
  "oak-leaf": DIAMOND,
  "water-drop": DIAMOND,
  "round-star": SQUARE,
  crown: FLARE,
  spades: GABLE,
  "paw-print": GABLE,
  hearts: SHIELD,
  "power-lightning": SHIELD,
};

function emblemPlate({ icon }: Figure, { x, y }: Point, radius: number): Path2D {
  const corners = PLATES[icon]?.map((reach, i) => reach * radius + (i % 2 ? y : x));
  return corners ? polygon(corners) : oval(x, y, radius, radius);
}

export function drawEmblem(brush: Brush, emblem: Figure, at: Point, radius: number): void {
  const plate = emblemPlate(emblem, at, radius);
  stroke(brush.ctx, plate, INK, radius * 0.42);
  fill(brush.ctx, plate, "#16141f");
  stroke(brush.ctx, plate, emblem.tint, radius * 0.18);
  brush.figure(emblem, at, radius * 1.35);
}
