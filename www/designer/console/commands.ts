// The console's commands. Each returns the edited sheet, or a message.

import { contains, type Point } from "../../map/drawing/shapes.ts";
import {
  type Catalogue,
  canSleep,
  groupOf,
  hasFacing,
  type Piece,
  stampOf,
} from "../core/catalogue.ts";
import { say } from "../designer-content.ts";
import * as edits from "../sheet/edits.ts";
import { spelledAs } from "../sheet/names.ts";
import { areaOf, box, cavern, flood, tunnel } from "../sheet/regions.ts";
import { grow, resize, trim } from "../sheet/resize.ts";
import {
  DIRS,
  glyphAt,
  MAX_DEPTH,
  MAX_SIDE,
  type Sheet,
  thingAt,
  ZONE_KINDS,
} from "../sheet/sheet.ts";
import { type CommandLine, plainName, UsageError } from "./command-line.ts";

/** An edit that removes something also returns a message that says so. */
type Outcome = Sheet | [edited: Sheet, report: string] | string;
type Command = (line: CommandLine, sheet: Sheet, catalogue: Catalogue) => Outcome;

const SHAPES = { room: box, cavern, tunnel };

export const COMMANDS: Record<string, Command> = {
  dig(line, sheet) {
    const shape = SHAPES[line.optional(["room", "cavern", "tunnel"]) ?? "room"];
    return edits.dig(sheet, shape(...line.corners(sheet)));
  },
  paint(line, sheet, catalogue) {
    const glyph = glyphNamed(line.word(), catalogue);
    return edits.paint(sheet, box(...line.corners(sheet)), glyph);
  },
  fill(line, sheet, catalogue) {
    const glyph = glyphNamed(line.word(), catalogue);
    return edits.paint(sheet, flood(sheet, line.tile(sheet)), glyph);
  },
  place(line, sheet, catalogue) {
    const stamp = stampOf(pieceNamed(line.word(), catalogue.piecesFor(sheet)));
    const tile = line.tile(sheet);
    const emblems = catalogue.palette.emblems.map(({ name }) => name);
    while (!line.isAtEnd) {
      const dir = hasFacing(stamp) && line.optional(DIRS);
      const emblem = !dir && stamp.lock && line.optional(emblems);
      if (dir) stamp.dir = dir;
      else if (emblem) stamp.pair = emblems.indexOf(emblem);
      else if (canSleep(stamp) && line.optional(["asleep"])) stamp.asleep = true;
      else if (catalogue.canFlip(stamp) && line.optional(["flipped"])) stamp.flipped = true;
      else if (stamp.lock) stamp.pair = line.number(0, emblems.length - 1);
      else throw new UsageError();
    }
    const [placed, old] = [edits.place(sheet, stamp, tile), thingAt(sheet, tile)];
    return old ? [placed, say("replaced", { name: catalogue.nameOf(old, sheet) })] : placed;
  },
  move: (line, sheet) => edits.move(sheet, line.tile(sheet), line.tile(sheet)),
  erase(line, sheet) {
    const eraseWith = line.optional(["all"]) ? edits.fillWithRock : edits.erase;
    return eraseWith(sheet, box(...line.corners(sheet)));
  },
  zone(line, sheet) {
    const names = sheet.zones.map((zone) => zone.name);
    const name = spelledAs(line.word(), names);
    const old = sheet.zones.find((zone) => zone.name === name);
    const kind = line.optional(ZONE_KINDS) ?? old?.kind ?? "plain";
    return edits.drawZone(sheet, name, kind, ...line.corners(sheet));
  },
  trigger(line, sheet) {
    const index = zoneNamed(line.word(), sheet);
    const trigger = { says: line.word(), rule: line.remainder() };
    if (trigger.says === "when") throw new UsageError();
    const triggers = [...(sheet.zones[index]?.triggers ?? []), trigger];
    return [edits.updateZone(sheet, index, { triggers }), say("trigger_added")];
  },
  unzone: (line, sheet) => edits.removeZone(sheet, zoneNamed(line.word(), sheet)),
  write(line, sheet) {
    const id = spelledAs(line.word(), Object.keys(sheet.readables));
    return edits.writeReadable(sheet, id, { name: line.word(), text: line.remainder() });
  },
  unwrite(line, sheet) {
    const id = spelledAs(line.word(), Object.keys(sheet.readables));
    const edited = edits.readableOf(sheet, id) ? edits.removeReadable(sheet, id) : sheet;
    const count = sheet.things.length - edited.things.length;
    return count > 0 ? [edited, say("copies_removed", { count })] : edited;
  },
  name: (line, sheet) => ({ ...sheet, name: line.remainder() || sheet.name }),
  depth(line, sheet, catalogue) {
    const depth = line.number(1, MAX_DEPTH);
    return edits.withDepth(sheet, depth, catalogue.networksAt(depth));
  },
  network(line, sheet, catalogue) {
    const networks = catalogue.networksAt(sheet.depth);
    const ids = networks.map(({ id }) => id);
    const id = line.optional(ids);
    if (!id) throw new Error(say("choose_from", { choices: ids.join(", ") }));
    return edits.withNetwork(sheet, id, networks);
  },
  weather(line, sheet, { palette }) {
    const ids = ["none", ...palette.weathers.map(({ id }) => id)];
    const id = line.optional(ids);
    if (!id) throw new Error(say("choose_from", { choices: ids.join(", ") }));
    return edits.withWeather(sheet, id === "none" ? null : id);
  },
  size(line, sheet) {
    const [width, height] = [line.number(1, MAX_SIDE), line.number(1, MAX_SIDE)];
    const mayCut = line.optional(["cut"]);
    const [resized, loss] = resize(sheet, width, height);
    const lost = Object.entries(loss)
      .filter(([, count]) => count > 0)
      .map(([what, count]) => say(`lost_${what}`, { count }))
      .join(", ");
    if (!lost) return resized;
    if (!mayCut) throw new Error(say("would_cut", { lost, width, height }));
    return [resized, say("was_cut", { lost })];
  },
  grow: (line, sheet) => grow(sheet, line.oneOf(DIRS), line.number(1, MAX_SIDE)),
  trim: (_, sheet) => trim(sheet),
  look: (line, sheet, catalogue) => whatIsAt(sheet, line.tile(sheet), catalogue),
  list(line, sheet, catalogue) {
    const pieces = catalogue.piecesFor(sheet);
    const groups = ["terrain", ...new Set(pieces.map(groupOf))];
    const group = line.optional(groups);
    line.remainder();
    if (!group) return say("choose_from", { choices: groups.join(", ") });
    if (group === "terrain") return terrainNames(catalogue);
    const listed = pieces.filter((piece) => groupOf(piece) === group);
    return listed.map(fullName).join(", ");
  },
};

export function whatIsAt(sheet: Sheet, tile: Point, catalogue: Catalogue): string {
  const [glyph, thing] = [glyphAt(sheet, tile), thingAt(sheet, tile)];
  const found = [
    ...(thing ? [catalogue.nameOf(thing, sheet)] : []),
    catalogue.terrainOf(glyph)?.name ?? glyph,
    ...sheet.zones.filter((zone) => contains(areaOf(zone), tile)).map(({ name }) => name),
  ];
  return say("at_tile", { ...tile, found: found.join(", ") });
}

/** Returns the name that `@list` shows, such as `door` or `monster:cave_rat`. */
function fullName(piece: Piece): string {
  if (piece.id) return `${piece.group ? piece.kind : groupOf(piece)}:${piece.id}`;
  const sharesKind = piece.lock || piece.kind === "sluice";
  return sharesKind ? piece.name.replace(/\W+s\b/, "s").replaceAll(" ", "_") : piece.kind;
}

/** Finds a piece by any of its names. A bare id means the first kind that has it. */
function pieceNamed(word: string, pieces: Piece[]): Piece {
  const wanted = plainName(word);
  const named = (nameOf: (piece: Piece) => string | undefined): Piece | undefined =>
    pieces.find((piece) => plainName(nameOf(piece) ?? " ") === wanted);
  const piece =
    wanted &&
    (named(fullName) ??
      named(({ ref }) => ref) ??
      named(({ id }) => id) ??
      named(({ name }) => name) ??
      named(({ kind, group }) =>
        group && kind !== "gate" && kind !== "opener" ? kind : undefined,
      ));
  if (!piece) throw new Error(say("no_such_piece", { name: word }));
  return piece;
}

function terrainNames({ palette }: Catalogue): string {
  return palette.terrains.map(({ name }) => name.replaceAll(" ", "_")).join(", ");
}

function glyphNamed(word: string, catalogue: Catalogue): string {
  const { terrains } = catalogue.palette;
  const terrain = terrains.find(
    ({ glyph, name }) => glyph === word || plainName(name) === plainName(word),
  );
  if (terrain) return terrain.glyph;
  throw new Error(say("choose_from", { choices: terrainNames(catalogue) }));
}

function zoneNamed(word: string, { zones }: Sheet): number {
  const index = zones.findIndex(({ name }) => plainName(name) === plainName(word));
  if (index < 0) throw new Error(say("no_such_zone", { name: word }));
  return index;
}
