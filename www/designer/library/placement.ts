// Decides which dungeon an imported floor belongs in. A file gives only a name, which two different
// dungeons may share. They are taken to be different if their floor numbers would collide.

import { comparable, freeName, looksLike, spelledAs } from "../sheet/names.ts";
import { placedAt, type Sheet } from "../sheet/sheet.ts";
import type { SheetMap } from "./sheet-map.ts";

/** A sheet as it was read from a file. */
export interface ImportedSheet {
  sheet: Sheet;
  /** False if the file gave it no `floor`, so that it can take any that is free. */
  isNumbered: boolean;
  /** A backup is restored whole, even where it is over a limit. */
  isBackup: boolean;
}

/** The floors of one dungeon that are imported together. */
export interface ImportedDungeon {
  name: string;
  floors: ImportedSheet[];
}

/**
 * Groups the sheets of several files into dungeons. An id that looks like one in the library takes
 * that spelling.
 */
export function groupByDungeon(sheetsById: SheetMap, files: ImportedSheet[][]): ImportedDungeon[] {
  const byName = new Map<string, ImportedDungeon[]>();
  const knownIds = new Set(sheetsById.keys());
  for (const file of files) {
    // Two sheets in one file stay separate, however alike their ids look.
    const fileIds = new Set(file.map(({ sheet }) => sheet.id));
    const otherIds = [...knownIds].filter((id) => !fileIds.has(id));
    const inFile = new Map<string, ImportedSheet[]>();
    for (const imported of file) {
      const { id: given, dungeon } = imported.sheet;
      const id = knownIds.has(given) ? given : spelledAs(given, otherIds);
      if (id !== given) otherIds.splice(otherIds.indexOf(id), 1);
      knownIds.add(id);
      const floors = inFile.get(dungeon) ?? [];
      floors.push({ ...imported, sheet: { ...imported.sheet, id } });
      inFile.set(dungeon, floors);
    }
    for (const [name, floors] of inFile) {
      const sameName = byName.get(comparable(name)) ?? [];
      const same = sameName.findLast((one) => canJoin(numbered(one.floors), numbered(floors)));
      if (same) same.floors.push(...floors);
      else byName.set(comparable(name), [...sameName, { name, floors }]);
    }
  }
  return [...byName.values()].flat();
}

/**
 * Gives each floor its dungeon and number in the library. `incoming` is every sheet of the import.
 */
export function placeFloors(
  sheetsById: SheetMap,
  { name, floors }: ImportedDungeon,
  incoming: Sheet[],
): ImportedSheet[] {
  const sheets = floors.map(({ sheet }) => sheet);
  const dungeon =
    dungeonOfKnownFloor(sheetsById, name, sheets) ??
    dungeonWithRoom(withoutReplaced(sheetsById, incoming), name, numbered(floors), incoming);
  const $importedAs = looksLike(dungeon, name) ? undefined : name;
  const neighbours = [...sheetsById.values()].filter((one) => one.dungeon === dungeon);
  const taken = new Set([...neighbours, ...numbered(floors)].map(({ floor }) => floor));
  const numbers = new Map(neighbours.map(({ id, floor }) => [id, floor]));
  const unnumbered = floors.filter(({ isNumbered }) => !isNumbered).map(({ sheet }) => sheet.id);
  let free = 1;
  for (const id of unnumbered.sort((a, b) => a.localeCompare(b))) {
    while (taken.has(free)) free++;
    if (!numbers.has(id)) numbers.set(id, free++);
  }
  return floors.map((imported) => {
    const { sheet, isNumbered } = imported;
    const floor = isNumbered ? sheet.floor : (numbers.get(sheet.id) ?? sheet.floor);
    return { ...imported, sheet: placedAt(sheet, { dungeon, floor, $importedAs }) };
  });
}

/**
 * Finds a dungeon that is called `name`, or was imported as that, and has none of these floors'
 * numbers. The most recently renamed is tried first, so that floors imported one at a time stay
 * together. If there is none, it returns a new name that no `incoming` sheet uses.
 */
export function dungeonWithRoom(
  stored: Sheet[],
  name: string,
  floors: Sheet[],
  incoming: Sheet[],
): string {
  const dungeonsWhere = (field: "dungeon" | "$importedAs"): string[] => {
    const found = stored.filter((one) => one[field] !== undefined && looksLike(one[field], name));
    const names = [...new Set(found.map(({ dungeon }) => dungeon))];
    return names.sort((a, b) => b.localeCompare(a, undefined, { numeric: true }));
  };
  const sameName = dungeonsWhere("dungeon");
  const withRoom = [...dungeonsWhere("$importedAs"), ...sameName].find((dungeon) => {
    const present = stored.filter((one) => one.dungeon === dungeon);
    return !shareFloorNumber(present, floors);
  });
  if (withRoom !== undefined) return withRoom;
  if (sameName.length === 0) return name;
  const taken = [...stored, ...incoming].map(({ dungeon }) => dungeon);
  return freeName(name, taken);
}

/**
 * Finds the dungeon from a floor that the library already has, unless the file has since moved that
 * floor.
 */
function dungeonOfKnownFloor(
  sheetsById: SheetMap,
  name: string,
  sheets: Sheet[],
): string | undefined {
  const known = sheets.flatMap((theirs) => {
    const ours = sheetsById.get(theirs.id);
    return ours ? [{ ours, theirs }] : [];
  });
  const found =
    known.find(({ ours }) => looksLike(ours.dungeon, name)) ??
    known.find(({ ours }) => ours.$importedAs !== undefined && looksLike(ours.$importedAs, name)) ??
    known.find(({ ours, theirs }) => isPlacedHere(ours, theirs));
  return found?.ours.dungeon;
}

/**
 * Whether any difference between two copies' dungeons was made in this library: by a later edit, or
 * by an import, which adds a number to the name and leaves the revision alone.
 */
export function isPlacedHere(ours: Sheet, theirs: Sheet): boolean {
  const names = [ours.dungeon, ours.dungeon.replace(/ \d+$/, "")];
  if (ours.rev !== theirs.rev) return ours.rev > theirs.rev;
  return names.some((name) => looksLike(name, theirs.dungeon));
}

/**
 * Returns the sheets that the import will not replace, which are the only ones that can be in its
 * way.
 */
function withoutReplaced(sheetsById: SheetMap, incoming: Sheet[]): Sheet[] {
  const newer = incoming.filter(({ id, rev }) => rev > (sheetsById.get(id)?.rev ?? rev));
  const replaced = new Set(newer.map(({ id }) => id));
  return [...sheetsById.values()].filter(({ id }) => !replaced.has(id));
}

/**
 * If the floors already repeat a number among themselves, numbers cannot tell two dungeons apart.
 */
function canJoin(floors: Sheet[], more: Sheet[]): boolean {
  return !shareFloorNumber(floors, more) || shareFloorNumber(floors, floors);
}

function numbered(floors: ImportedSheet[]): Sheet[] {
  return floors.filter(({ isNumbered }) => isNumbered).map(({ sheet }) => sheet);
}

/** Whether two different sheets, one from each list, have the same floor number. */
export function shareFloorNumber(some: Sheet[], others: Sheet[]): boolean {
  return some.some((one) => others.some(({ id, floor }) => floor === one.floor && id !== one.id));
}
