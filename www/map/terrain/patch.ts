import type { Pen } from "../../figures/bitmap.ts";
import type { Palette } from "../palette.ts";
import { type Roll, rollsAt } from "../scatter.ts";
import { type Area, eachTile, grown } from "../shapes.ts";
import { contours, type Edging, type Loop } from "./contour.ts";
import type { Ground } from "./ground.ts";

/** How far away a tile can be and still change how another is painted. */
export const REACH = 3;

/** A part of the map being painted. The pen's unit is one tile. */
export class Patch {
  constructor(
    readonly pen: Pen,
    readonly area: Area,
    readonly ground: Ground,
    readonly palette: Palette,
    /** False when tiles are too small for pebbles and grain to show. */
    readonly detailed: boolean,
  ) {}

  /** Visits the tiles of one kind whose paint may spill into the area, north first. */
  scatter(kind: number, salt: number, visit: (x: number, y: number, roll: Roll) => void): void {
    eachTile(grown(this.area, 1), (x, y) => {
      if (this.ground.at(x, y) === kind) visit(x, y, rollsAt(x, y, salt));
    });
  }

  contours(region: (x: number, y: number) => boolean, edging: Edging): Loop[] {
    return contours(grown(this.area, REACH + 1), region, edging);
  }

  has(...kinds: number[]): boolean {
    let found = false;
    eachTile(grown(this.area, 2), (x, y) => {
      found ||= kinds.includes(this.ground.at(x, y));
    });
    return found;
  }

  within(path: Path2D, paint: () => void): void {
    this.pen.save();
    this.pen.clip(path);
    paint();
    this.pen.restore();
  }
}
