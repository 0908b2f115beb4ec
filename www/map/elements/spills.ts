import type { CloudView } from "../../core.ts";
import type { Brush } from "../brush.ts";
import { fill, oval, stroke, TURN } from "../shapes.ts";
import { puddle, strewn } from "./patch.ts";

export function drawSpray({ pen }: Brush, patch: CloudView[]): void {
  const shore = puddle(patch, 0, 1);
  fill(pen, shore, "#3aa6e880");
  stroke(pen, shore, "#dff6ffc0", 0.045);
  const ripples = strewn(patch, 80, 1, (path, x, y, roll) => {
    const [across, down] = [x + roll(-0.12, 0.12), y + roll(0.05, 0.22)];
    for (const radius of [0.13, 0.28]) oval(across, down, radius, radius * 0.42, path);
  });
  stroke(pen, ripples, "#dff6ffa0", 0.028);
  const drops = strewn(patch, 81, 5, (path, x, y, roll) => {
    const radius = roll(0.025, 0.045);
    oval(x + roll(-0.36, 0.36), y + roll(-0.45, 0.05), radius, radius * 1.6, path);
  });
  stroke(pen, drops, "#1a6aa8", 0.03);
  fill(pen, drops, "#eafaff");
}

export function drawFrost({ pen }: Brush, patch: CloudView[]): void {
  const shore = puddle(patch, 0.02, 2.2);
  // Darker than snow, so that it shows in the ice caves too.
  fill(pen, shore, "#4f8fe090");
  stroke(pen, shore, "#dff4ff50", 0.16);
  stroke(pen, shore, "#f0fbffd0", 0.03);
  const flakes = strewn(patch, 82, 1, (path, x, y, roll) => {
    addFlake(path, x + roll(-0.14, 0), y + roll(-0.14, 0), roll(0.22, 0.29), roll(0, TURN));
    addFlake(path, x + roll(0.24, 0.32), y + roll(0.2, 0.32), roll(0.08, 0.12), roll(0, TURN));
  });
  stroke(pen, flakes, "#1c4a94a0", 0.07);
  stroke(pen, flakes, "#ffffff", 0.028);
}

export function drawInk({ pen }: Brush, patch: CloudView[]): void {
  const blots = strewn(patch, 83, 4, (path, x, y, roll) => {
    const [angle, radius] = [roll(0, TURN), roll(0.03, 0.09)];
    oval(x + Math.cos(angle) * 0.58, y + Math.sin(angle) * 0.58, radius, radius, path);
  });
  const shore = puddle(patch, 0, 1.8);
  for (const shape of [blots, shore]) {
    stroke(pen, shape, "#8a78c8b0", 0.05);
    fill(pen, shape, "#140c2cee");
  }
  const swirls = strewn(patch, 84, 1, (path, x, y, roll) => {
    const [first, across, down] = [roll(0, TURN), roll(-0.1, 0.1), roll(-0.1, 0.1)];
    for (let i = 0; i <= 24; i++) {
      const [angle, reach] = [first + i * 0.42, 0.02 + i * 0.012];
      const along = [
        x + across + Math.cos(angle) * reach,
        y + down + Math.sin(angle) * reach * 0.75,
      ] as const;
      path[i ? "lineTo" : "moveTo"](...along);
    }
  });
  stroke(pen, swirls, "#8a78c8a0", 0.035);
}

function addFlake(path: Path2D, x: number, y: number, radius: number, first: number): void {
  for (let arm = 0; arm < 6; arm++) {
    const along = (turn: number, reach: number): [number, number] => {
      const angle = first + (arm * TURN) / 6 + turn;
      return [x + Math.cos(angle) * radius * reach, y + Math.sin(angle) * radius * reach];
    };
    path.moveTo(x, y);
    path.lineTo(...along(0, 1));
    path.moveTo(...along(-0.3, 0.82));
    path.lineTo(...along(0, 0.55));
    path.lineTo(...along(0.3, 0.82));
  }
}
