// The scene's way into the puzzles: their boards, and the things that only they have.

import type { Pos, ThingKind, ThingView } from "../../core/api.ts";
import type { Animator } from "../animation/animator.ts";
import { cueAt } from "../animation/cues.ts";
import { type Brush, tileCentre } from "../drawing/brush.ts";
import type { DrawnView } from "../drawn-view.ts";
import { paletteOf } from "../palette.ts";
import { drawBoard } from "./board.ts";
import { drawGrille, drawLedge, drawLever } from "./fixtures.ts";
import { drawGoalRing } from "./pieces.ts";
import { drawTell } from "./tells.ts";

const KINDS: ThingKind[] = ["piece", "lever", "grille", "ledge", "tell"];

export function isPuzzleThing({ kind }: ThingView): boolean {
  return KINDS.includes(kind);
}

/** Draws every board that has been seen, and one that has just been solved. */
export function drawBoards(brush: Brush, view: DrawnView, animator: Animator, now: number): void {
  const frame = { brush, palette: paletteOf(view.place), cues: animator.cues, now };
  for (const { chamber, at_hand } of view.place.indoors ? [] : view.puzzles) {
    if (chamber) drawBoard({ ...frame, board: chamber.board }, view.map, at_hand);
  }
  const solved = animator.solvedBoard(now);
  if (!solved) return;
  const { board, opacity } = solved;
  brush.withOpacity(opacity, () => drawBoard({ ...frame, board }, view.map, true));
}

/**
 * Rings the switch that levers guard, which would otherwise look like one more of them, and the
 * strongbox that a valve would drown.
 */
export function drawLockGoals(brush: Brush, view: DrawnView, minSize: number): void {
  const ring = (kind: ThingKind, tiles: Pos[]): void => {
    for (const thing of view.things) {
      const isThere = ({ x, y }: Pos): boolean => x === thing.x && y === thing.y;
      if (thing.kind !== kind || thing.done || !tiles.some(isThere)) continue;
      drawGoalRing(brush, tileCentre(thing), Math.max(0.6, minSize));
    }
  };
  for (const { parts, floods } of view.puzzles) {
    ring("switch", parts);
    ring("strongbox", floods);
  }
}

/** Draws nothing for a piece, which is drawn with its board. */
export function drawPuzzleThing(
  { brush, now, minSize }: { brush: Brush; now: number; minSize: number },
  thing: ThingView,
  view: DrawnView,
  animator: Animator,
): void {
  const inSight = view.map.visible[thing.y * view.map.width + thing.x] === 1;
  if (thing.kind === "tell") {
    drawTell(brush, thing, inSight, animator.pose(0, tileCentre(view.player), now).base);
    return;
  }
  // These decide the way, so they keep a readable size when the map is zoomed out.
  const [{ x, y }, size] = [tileCentre(thing), Math.max(1, minSize * 1.3)];
  const swung = animator.cues.progress(cueAt("swing", thing), now);
  brush.ctx.save();
  brush.ctx.transform(size, 0, 0, size, x * (1 - size), y * (1 - size));
  if (thing.kind === "lever") drawLever(brush, thing, inSight, swung);
  else if (thing.kind === "grille") drawGrille(brush, thing, inSight, swung);
  else if (thing.kind === "ledge") drawLedge(brush, thing, inSight);
  brush.ctx.restore();
}
