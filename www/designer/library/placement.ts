// Which dungeon an imported floor belongs in. A file gives only a name, and two authors' dungeons
// may share one. Floor numbers that would collide show that they are two.

import { comparable, freeName, looksLike, spelledAs } from "../sheet/names.ts";
import { placedAt, type Sheet } from "../sheet/sheet.ts";
import type { Shelf } from "./library.ts";

/** A sheet as it was read from a file. */
export interface Arrival {
  sheet: Sheet;
  /** False if the file gave it no `floor`, so that it can take any that is free. */
  isNumbered: boolean;
  /** A backup comes back whole, even where it is past a limit. */
  isBackup: boolean;
}

/** The floors of one dungeon that arrive together. */
export interface ArrivingDungeon {
  name: string;
  floors: Arrival[];
}

/** Sorts the sheets of several files into dungeons, with their ids spelt as the shelf spells them. */
export function dungeonsOf(shelf: Shelf, files: Arrival[][]): ArrivingDungeon[] {
  const byName = new Map<string, ArrivingDungeon[]>();
  const knownIds = new Set(shelf.keys());
  for (const file of files) {
    // Two sheets of one file are two, however alike their ids look.
    const fileIds = new Set(file.map(({ sheet }) => sheet.id));
    const otherIds = [...knownIds].filter((id) => !fileIds.has(id));
    const inFile = new Map<string, Arrival[]>();
    for (const arrival of file) {
      const { id: given, dungeon } = arrival.sheet;
      const id = knownIds.has(given) ? given : spelledAs(given, otherIds);
      if (id !== given) otherIds.splice(otherIds.indexOf(id), 1);
      knownIds.add(id);
      const floors = inFile.get(dungeon) ?? [];
      floors.push({ ...arrival, sheet: { ...arrival.sheet, id } });
      inFile.set(dungeon, floors);
    }
    for (const [name, floors] of inFile) {
      const namesakes = byName.get(comparable(name)) ?? [];
      const same = namesakes.findLast((one) => canJoin(numbered(one.floors), numbered(floors)));
      if (same) same.floors.push(...floors);
      else byName.set(comparable(name), [...namesakes, { name, floors }]);
    }
  }
  return [...byName.values()].flat();
}

/** Gives each floor its dungeon and number on this shelf. `arriving` is all of the import. */
export function placeFloors(
  shelf: Shelf,
  { name, floors }: ArrivingDungeon,
  arriving: Sheet[],
): Arrival[] {
  const sheets = floors.map(({ sheet }) => sheet);
  const dungeon =
    dungeonOfKnownFloor(shelf, name, sheets) ??
    dungeonWithRoom(withoutReplaced(shelf, arriving), name, numbered(floors), arriving);
  const $importedAs = looksLike(dungeon, name) ? undefined : name;
  const neighbours = [...shelf.values()].filter((one) => one.dungeon === dungeon);
  const taken = new Set([...neighbours, ...numbered(floors)].map(({ floor }) => floor));
  const numbers = new Map(neighbours.map(({ id, floor }) => [id, floor]));
  const unnumbered = floors.filter(({ isNumbered }) => !isNumbered).map(({ sheet }) => sheet.id);
  let free = 1;
  for (const id of unnumbered.sort((a, b) => a.localeCompare(b))) {
    while (taken.has(free)) free++;
    if (!numbers.has(id)) numbers.set(id, free++);
  }
  return floors.map((arrival) => {
    const { sheet, isNumbered } = arrival;
    const floor = isNumbered ? sheet.floor : (numbers.get(sheet.id) ?? sheet.floor);
    return { ...arrival, sheet: placedAt(sheet, { dungeon, floor, $importedAs }) };
  });
}

/**
 * The dungeon that came in as `name`, or is called that, and has none of these floors' numbers. The
 * last to be set apart is asked first, since floors that come one at a time follow each other. With
 * none, it gives a name for a new dungeon, which is not that of any sheet `arriving`.
 */
export function dungeonWithRoom(
  shelved: Sheet[],
  name: string,
  floors: Sheet[],
  arriving: Sheet[],
): string {
  const dungeonsWhere = (field: "dungeon" | "$importedAs"): string[] => {
    const found = shelved.filter((one) => one[field] !== undefined && looksLike(one[field], name));
    const names = [...new Set(found.map(({ dungeon }) => dungeon))];
    return names.sort((a, b) => b.localeCompare(a, undefined, { numeric: true }));
  };
  const namesakes = dungeonsWhere("dungeon");
  const withRoom = [...dungeonsWhere("$importedAs"), ...namesakes].find((dungeon) => {
    const present = shelved.filter((one) => one.dungeon === dungeon);
    return !collide(present, floors);
  });
  if (withRoom !== undefined) return withRoom;
  if (namesakes.length === 0) return name;
  const taken = [...shelved, ...arriving].map(({ dungeon }) => dungeon);
  return freeName(name, taken);
}

/** A floor that is here already shows where its dungeon is, unless the file has since moved it. */
function dungeonOfKnownFloor(shelf: Shelf, name: string, sheets: Sheet[]): string | undefined {
  const known = sheets.flatMap((theirs) => {
    const ours = shelf.get(theirs.id);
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

/** The sheets that will stay as they are, and so can be in the way. */
function withoutReplaced(shelf: Shelf, arriving: Sheet[]): Sheet[] {
  const newer = arriving.filter(({ id, rev }) => rev > (shelf.get(id)?.rev ?? rev));
  const replaced = new Set(newer.map(({ id }) => id));
  return [...shelf.values()].filter(({ id }) => !replaced.has(id));
}

/** Where floors of one file already share a number, numbers say nothing about who belongs. */
function canJoin(floors: Sheet[], more: Sheet[]): boolean {
  return !collide(floors, more) || collide(floors, floors);
}

function numbered(floors: Arrival[]): Sheet[] {
  return floors.filter(({ isNumbered }) => isNumbered).map(({ sheet }) => sheet);
}

/** Whether two different sheets, one from each list, have the same floor number. */
export function collide(some: Sheet[], others: Sheet[]): boolean {
  return some.some((one) => others.some(({ id, floor }) => floor === one.floor && id !== one.id));
}
