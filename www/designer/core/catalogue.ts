import { say } from "../designer-content.ts";
import { readableOf } from "../sheet/edits.ts";
import type { Floor, Sheet, Stamp } from "../sheet/sheet.ts";
import type { Palette } from "./client.ts";

/** A kind of thing that can be placed, with its name and figure. */
export type Piece = Palette["pieces"][number];
export type Terrain = Palette["terrains"][number];
export type Emblem = Palette["emblems"][number];

const KINDS_WITH_FACING = ["shortcut", "camp", "terco", "lamp", "ledge", "secret_wall"];
const PARTNERS: Record<string, string> = {
  opener: "gate",
  gate: "opener",
  lever: "grille",
  grille: "lever",
};

function keyOf({ kind, id, lock, pair }: Stamp): string {
  if (kind === "sluice") return `${kind}/${pair ?? 0}`;
  const isLock = kind === "gate" || kind === "opener";
  return `${kind === "guardian" ? "monster" : kind}/${isLock ? (lock ?? "key") : ""}/${id ?? ""}`;
}

/** Returns the heading that a piece is listed under. */
export function groupOf({ kind, id, lock, group }: Piece): string {
  if (group) return group;
  if (lock) return id ? "keeper" : "lock";
  return id ? kind : "basic";
}

export function hasFacing({ kind }: Stamp): boolean {
  return KINDS_WITH_FACING.includes(kind);
}

export function canSleep({ kind, lock }: Stamp): boolean {
  return kind === "monster" || (kind === "opener" && lock === "keeper");
}

export function stampOf({ kind, id, lock, pool }: Piece, pair = 0): Stamp {
  if (typeof pool === "number") return { kind, pair: pool };
  const stamp = { kind, ...(id ? { id } : {}), ...(lock ? { lock, pair } : {}) };
  return hasFacing(stamp) ? { ...stamp, dir: "south" } : stamp;
}

/** The core's palette, arranged for looking things up. */
export class Catalogue {
  readonly pieces: Piece[];
  private readonly byKey: Map<string, Piece>;
  /** The piece whose figure a sheet's own readables borrow. */
  private readonly readableTemplate: Piece | undefined;

  constructor(readonly palette: Palette) {
    // The core lists one keeper, who may be any creature. Here there is one for each.
    const isKeeper = ({ kind, lock }: Piece): boolean => kind === "opener" && lock === "keeper";
    const text = palette.pieces.find(isKeeper)?.text ?? "";
    const keepers = palette.pieces
      .filter(({ ref }) => ref?.startsWith("monster:"))
      .map((monster): Piece => ({ ...monster, kind: "opener", lock: "keeper", text }));
    this.pieces = [...palette.pieces.filter((piece) => !isKeeper(piece)), ...keepers];
    this.byKey = new Map(this.pieces.map((piece) => [keyOf(stampOf(piece)), piece]));
    for (const [kind, retired, successor] of palette.retired) {
      const piece = this.byKey.get(keyOf({ kind, id: successor }));
      if (piece) this.byKey.set(keyOf({ kind, id: retired }), piece);
    }
    this.readableTemplate = this.pieces.find(({ kind }) => kind === "readable");
  }

  /**
   * Finds a stamp's piece. If a sheet is given, its own readables are searched before the game's.
   */
  pieceOf(stamp: Stamp, sheet?: Sheet): Piece | undefined {
    const isOwn = sheet && stamp.kind === "readable" && readableOf(sheet, stamp.id ?? "");
    return isOwn ? this.ownReadable(sheet, stamp.id ?? "") : this.byKey.get(keyOf(stamp));
  }

  piecesFor(sheet: Sheet): Piece[] {
    const own = Object.keys(sheet.readables).flatMap((id) => this.ownReadable(sheet, id) ?? []);
    const isHidden = ({ kind, id }: Piece): boolean =>
      kind === "readable" && readableOf(sheet, id ?? "") !== undefined;
    const pieces = this.pieces.filter((piece) => !isHidden(piece));
    const books = pieces.findIndex(({ kind }) => kind === "readable");
    return pieces.toSpliced(books, 0, ...own);
  }

  /** Returns the name to show, such as "sun key". */
  nameOf(stamp: Stamp, sheet: Sheet): string {
    const piece = this.pieceOf(stamp, sheet);
    const name = (stamp.flipped && piece?.flipped_name) || piece?.name;
    if (name === undefined) return say("unknown_thing", { name: stamp.id ?? stamp.kind });
    const emblem = this.emblemOf(stamp)?.name;
    if (!emblem) return name;
    const isKeeper = stamp.id && stamp.lock === "keeper";
    return isKeeper ? say("keeper_of", { name, emblem }) : say("of_emblem", { name, emblem });
  }

  /** A lock's parts take the colour of their emblem, as they do in the game. */
  figureOf(stamp: Stamp, sheet: Sheet): Piece["figure"] | undefined {
    const figure = this.pieceOf(stamp, sheet)?.figure;
    const tint = stamp.id ? undefined : this.emblemOf(stamp)?.figure.tint;
    return figure && tint ? { ...figure, tint } : figure;
  }

  emblemOf({ lock, pair }: Stamp): Emblem | undefined {
    return lock ? this.palette.emblems[pair ?? 0] : undefined;
  }

  /** Whether the stamp has a second state, such as a grille that starts open. */
  canFlip(stamp: Stamp): boolean {
    return !!this.pieceOf(stamp)?.flipped_name;
  }

  /** Returns the opener for a gate, the gate for an opener, or the grille for a lever, and back. */
  partnerOf({ kind, id, lock, pair }: Stamp): Stamp | undefined {
    const hasSameMark = (one: Piece): boolean => lock !== "levers" || (one.id ?? "") === (id ?? "");
    const partner = this.pieces.find(
      (one) => lock && one.lock === lock && one.kind === PARTNERS[kind] && hasSameMark(one),
    );
    return partner && stampOf(partner, pair);
  }

  terrainOf(glyph: string): Terrain | undefined {
    return this.palette.terrains.find((terrain) => terrain.glyph === glyph);
  }

  /** Returns the networks that have a depth, with the first way's first. */
  networksAt(depth: number): Palette["networks"] {
    return this.palette.networks.filter(({ depths: [low, high] }) => depth >= low && depth <= high);
  }

  networkOf({ depth, network }: Floor): Palette["networks"][number] | undefined {
    const networks = this.networksAt(depth);
    return networks.find(({ id }) => id === network) ?? networks[0];
  }

  private ownReadable(sheet: Sheet, id: string): Piece | undefined {
    const name = readableOf(sheet, id)?.name || id;
    return (
      this.readableTemplate && {
        ...this.readableTemplate,
        id,
        name,
        text: say("own_readable"),
        ref: undefined,
      }
    );
  }
}
