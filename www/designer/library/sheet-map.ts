import type { Sheet } from "../sheet/sheet.ts";

/** A set of sheets, by id. */
export type SheetMap = Map<string, Sheet>;

export function byId(sheets: Sheet[]): SheetMap {
  return new Map(sheets.map((sheet) => [sheet.id, sheet]));
}

/** The ids of the sheets that were added, replaced or removed. */
export function changesBetween(before: SheetMap, after: SheetMap): string[] {
  const ids = new Set([...before.keys(), ...after.keys()]);
  return [...ids].filter((id) => before.get(id) !== after.get(id));
}

export function setOrDelete(sheetsById: SheetMap, id: string, sheet: Sheet | undefined): void {
  if (sheet) sheetsById.set(id, sheet);
  else sheetsById.delete(id);
}
