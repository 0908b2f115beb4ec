// Draws the elements that lie on the ground: water, frost, ink and quicklime.

import type { CloudView } from "../../core/api.ts";
import type { Brush } from "../drawing/brush.ts";
import { fill, oval, polygon, stroke, TAU } from "../drawing/shapes.ts";
import { puddle, scatterShapes } from "./patch.ts";

export function drawSpray({ ctx }: Brush, patch: CloudView[]): void {
  const shore = puddle(patch, 0, 1);
  fill(ctx, shore, "#3aa6e880");
  stroke(ctx, shore, "#dff6ffc0", 0.045);
  const ripples = scatterShapes(patch, 80, 1, (path, x, y, random) => {
    const [across, down] = [x + random(-0.12, 0.12), y + random(0.05, 0.22)];
    for (const radius of [0.13, 0.28]) oval(across, down, radius, radius * 0.42, path);
  });
  stroke(ctx, ripples, "#dff6ffa0", 0.028);
  const drops = scatterShapes(patch, 81, 5, (path, x, y, random) => {
    const radius = random(0.025, 0.045);
    oval(x + random(-0.36, 0.36), y + random(-0.45, 0.05), radius, radius * 1.6, path);
  });
  stroke(ctx, drops, "#1a6aa8", 0.03);
  fill(ctx, drops, "#eafaff");
}

export function drawFrost({ ctx }: Brush, patch: CloudView[]): void {
  const shore = puddle(patch, 0.02, 2.2);
  // Frost is darker than snow, so that it shows in the ice caves too.
  fill(ctx, shore, "#4f8fe090");
  stroke(ctx, shore, "#dff4ff50", 0.16);
  stroke(ctx, shore, "#f0fbffd0", 0.03);
  const flakes = scatterShapes(patch, 82, 1, (path, x, y, random) => {
    addFlake(path, x + random(-0.14, 0), y + random(-0.14, 0), random(0.22, 0.29), random(0, TAU));
    addFlake(
      path,
      x + random(0.24, 0.32),
      y + random(0.2, 0.32),
      random(0.08, 0.12),
      random(0, TAU),
    );
  });
  stroke(ctx, flakes, "#1c4a94a0", 0.07);
  stroke(ctx, flakes, "#ffffff", 0.028);
}

export function drawInk({ ctx }: Brush, patch: CloudView[]): void {
  const blots = scatterShapes(patch, 83, 4, (path, x, y, random) => {
    const [angle, radius] = [random(0, TAU), random(0.03, 0.09)];
    oval(x + Math.cos(angle) * 0.58, y + Math.sin(angle) * 0.58, radius, radius, path);
  });
  const shore = puddle(patch, 0, 1.8);
  for (const shape of [blots, shore]) {
    stroke(ctx, shape, "#8a78c8b0", 0.05);
    fill(ctx, shape, "#140c2cee");
  }
  const swirls = scatterShapes(patch, 84, 1, (path, x, y, random) => {
    const [first, across, down] = [random(0, TAU), random(-0.1, 0.1), random(-0.1, 0.1)];
    for (let i = 0; i <= 24; i++) {
      const [angle, reach] = [first + i * 0.42, 0.02 + i * 0.012];
      const along = [
        x + across + Math.cos(angle) * reach,
        y + down + Math.sin(angle) * reach * 0.75,
      ] as const;
      path[i ? "lineTo" : "moveTo"](...along);
    }
  });
  stroke(ctx, swirls, "#8a78c8a0", 0.035);
}

export function drawQuicklime({ ctx }: Brush, patch: CloudView[]): void {
  const shore = puddle(patch, 0.06, 1.4);
  stroke(ctx, shore, "#f4f8e040", 0.2);
  fill(ctx, shore, "#e4ead0e0");
  const heaps = scatterShapes(patch, 85, 3, (path, x, y, random) => {
    const [across, down] = [x + random(-0.2, 0.2), y + random(-0.12, 0.28)];
    const half = random(0.1, 0.18);
    polygon([across - half, down, across, down - half * 1.1, across + half, down], path);
  });
  stroke(ctx, heaps, "#7c8858", 0.05, 0.015);
  fill(ctx, heaps, "#ffffff");
}

function addFlake(path: Path2D, x: number, y: number, radius: number, first: number): void {
  for (let arm = 0; arm < 6; arm++) {
    const along = (turn: number, reach: number): [number, number] => {
      const angle = first + (arm * TAU) / 6 + turn;
      return [x + Math.cos(angle) * radius * reach, y + Math.sin(angle) * radius * reach];
    };
    path.moveTo(x, y);
    path.lineTo(...along(0, 1));
    path.moveTo(...along(-0.3, 0.82));
    path.lineTo(...along(0, 0.55));
    path.lineTo(...along(0.3, 0.82));
  }
}
