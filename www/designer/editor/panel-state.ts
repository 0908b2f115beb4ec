import type { ImportResult } from "../library/merge.ts";
import type { Sheet } from "../sheet/sheet.ts";

/** Which panel is open, and what it is showing. */
export type PanelState =
  | { type: "library" | "floor" | "share" | "manifest" | "problems" | "help" }
  | { type: "terrains" | "pieces" | "emblems" | "zones" | "readables" | "import-text" }
  | { type: "export-text"; sheets: Sheet[] }
  | { type: "new-floor"; into: string | null }
  | { type: "zone"; index: number }
  | { type: "readable"; id: string }
  | { type: "import-results"; results: ImportResult[] };
