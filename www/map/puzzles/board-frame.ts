import type { BoardView } from "../../core/api.ts";
import type { Cues } from "../animation/cues.ts";
import type { Brush } from "../drawing/brush.ts";
import type { Palette } from "../palette.ts";

/** What every part of a board is drawn from. */
export interface BoardFrame {
  brush: Brush;
  board: BoardView;
  palette: Palette;
  cues: Cues;
  now: number;
}
