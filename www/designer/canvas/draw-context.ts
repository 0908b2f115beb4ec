import type { Brush } from "../../map/drawing/brush.ts";
import type { Area } from "../../map/drawing/shapes.ts";
import type { Catalogue } from "../core/catalogue.ts";
import type { Sheet } from "../sheet/sheet.ts";

/** What the functions that draw one frame of a sheet share. */
export interface DrawContext {
  brush: Brush;
  catalogue: Catalogue;
  sheet: Sheet;
  view: Area;
  /** A tile's size in CSS pixels. */
  tile: number;
}
