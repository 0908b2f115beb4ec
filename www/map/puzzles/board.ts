// Draws a puzzle chamber's board over the cave. It comes after the darkness, so it is evenly lit.

import type { BoardStep, MapView, Pos } from "../../core/api.ts";
import { type Brush, INK, PAPER, tileCentre } from "../drawing/brush.ts";
import { withAlpha } from "../drawing/colour.ts";
import { HEADINGS, turnedTo } from "../drawing/headings.ts";
import { fill, oval, stroke } from "../drawing/shapes.ts";
import { drawBeam } from "./beam.ts";
import type { BoardFrame } from "./board-frame.ts";
import { drawBoardGround, drawBoardWalls } from "./board-ground.ts";
import { wallsRound } from "./board-shape.ts";
import { drawPiece, drawSinkingBoulder } from "./pieces.ts";
import { drawPools } from "./pools.ts";

const MEMORY_VEIL = "#040d2eb0";

/** Unless the board `isLit`, the tiles that are out of sight are dimmed like any remembered ground. */
export function drawBoard(frame: BoardFrame, map: MapView, isLit: boolean): void {
  const { brush, board } = frame;
  const walls = wallsRound(board, map);
  drawBoardGround(frame);
  drawPools(frame);
  drawBoardWalls(frame, walls);
  drawBeam(frame);
  for (const tile of board.tiles) {
    if (tile.piece) drawPiece(frame, tile, tile.piece);
    drawSinkingBoulder(frame, tile.at);
  }
  if (isLit) return;
  const remembered = new Path2D();
  for (const { x, y } of [...walls, ...board.tiles.map(({ at }) => at)]) {
    if (!map.visible[y * map.width + x]) remembered.rect(x, y, 1, 1);
  }
  fill(brush.ctx, remembered, MEMORY_VEIL);
}

/** Marks each move that can be made: an arrowhead beside the player, and a ring where a slide ends. */
export function drawSteps({ ctx }: Brush, steps: BoardStep[], player: Pos): void {
  const from = tileCentre(player);
  const mark = (path: Path2D, width: number): void => {
    stroke(ctx, path, withAlpha(INK, 0.55), width + 0.05);
    stroke(ctx, path, withAlpha(PAPER, 0.9), width);
  };
  for (const { at, dir } of steps) {
    const tiles = (at.x - player.x) * HEADINGS[dir].x + (at.y - player.y) * HEADINGS[dir].y;
    turnedTo(ctx, from, dir, () => {
      mark(new Path2D("M.48 -.1l.1 .1l-.1 .1"), 0.04);
      if (tiles < 2) return;
      const trail = new Path2D();
      for (let along = 1; along < tiles - 0.3; along += 0.5) oval(along, 0, 0.035, 0.035, trail);
      fill(ctx, trail, withAlpha(INK, 0.45));
      mark(oval(tiles, 0, 0.17, 0.17), 0.04);
    });
  }
}
