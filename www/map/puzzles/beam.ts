import { tileCentre } from "../drawing/brush.ts";
import { HEADINGS } from "../drawing/headings.ts";
import { glow, type Point, stroke } from "../drawing/shapes.ts";
import type { BoardFrame } from "./board-frame.ts";

export const BEAM = "#ffe27a";

/** Draws each lamp's beam. After a move, the part that has changed runs out from where it turned. */
export function drawBeam({ brush: { ctx }, board, cues, now }: BoardFrame): void {
  const kept = cues.get("beam")?.kept ?? 0;
  const shown = kept + Math.ceil((board.beam.length - kept) * cues.progress("beam", now));
  const lamps = board.tiles.flatMap(({ at, piece }) => (piece?.dir ? { at, dir: piece.dir } : []));
  const path = new Path2D();
  const ends: Point[] = [];
  const lit = board.beam.slice(0, shown);
  for (const { at, dir } of [...lamps, ...lit]) {
    const [from, { x, y }] = [tileCentre(at), HEADINGS[dir]];
    const goesOn = lit.some((next) => next.at.x === at.x + x && next.at.y === at.y + y);
    const reach = goesOn ? 1 : 0.52;
    const to = { x: from.x + x * reach, y: from.y + y * reach };
    path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
    if (!goesOn) ends.push(to);
  }
  stroke(ctx, path, "#ffb02e38", 0.36);
  stroke(ctx, path, "#ffc43caa", 0.17);
  stroke(ctx, path, "#fffbe6", 0.07);
  for (const { x, y } of ends) glow(ctx, x, y, 0.45, BEAM, 0.8);
}
