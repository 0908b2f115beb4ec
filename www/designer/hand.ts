import { contains, type Point } from "../map/drawing/shapes.ts";
import type { Sketch } from "./board/guides.ts";
import { canSleep, type Piece, stampOf } from "./catalogue.ts";
import { say } from "./designer-content.ts";
import type { Desk } from "./desk.ts";
import { amend, dig, erase, mark, move, paint, place, raze, zoneAt } from "./sheet/edits.ts";
import { freeName } from "./sheet/names.ts";
import { box, cavern, flood, line, tunnel, widened } from "./sheet/regions.ts";
import { isSame } from "./sheet/shape.ts";
import { boundsOf, type Sheet, type Stamp, thingAt, ZONE_KINDS } from "./sheet/sheet.ts";

/** Each tool, and the ways in which it can be used. */
export const MANNERS = {
  look: [],
  dig: ["room", "cavern", "tunnel", "freehand"],
  paint: ["fine", "wide", "box", "fill"],
  place: [],
  zone: ZONE_KINDS,
  erase: ["things", "everything"],
} as const;

export type Tool = keyof typeof MANNERS;
export type Manner = (typeof MANNERS)[Tool][number];

const SKETCHES: Partial<Record<Manner, Sketch["shape"]>> = {
  room: "box",
  cavern: "oval",
  tunnel: "tunnel",
  box: "box",
  plain: "box",
  safe: "box",
  home: "box",
  everything: "box",
};
const MOST_RECENT = 4;

interface Stroke {
  from: Point;
  to: Point;
  /** The sheet as the finger landed. */
  base: Sheet;
}

/** The tool in hand, and what a stroke of it does to the sheet. */
export class Hand {
  tool: Tool = "dig";
  glyph = "~";
  stamp: Stamp = { kind: "start" };
  recent: Stamp[] = [{ kind: "exit" }, { kind: "gate", lock: "key", pair: 0 }];
  /** The tile that was last looked at. */
  selected: Point | null = null;
  /** The sheet with the stroke so far, for tools that act as they go. */
  draft: Sheet | null = null;
  private readonly manners = new Map<Tool, Manner>();
  private stroke: Stroke | null = null;

  constructor(private readonly desk: Desk) {}

  get manner(): Manner | undefined {
    return this.manners.get(this.tool) ?? MANNERS[this.tool][0];
  }

  /** What the pair, facing and sleep buttons are about: the thing looked at, or the next placed. */
  get subject(): Stamp | undefined {
    if (this.tool === "place") return this.stamp;
    return this.selected ? thingAt(this.desk.sheet, this.selected) : undefined;
  }

  get guides(): { sketch: Sketch | null; selected: Point | null; subject: Stamp | undefined } {
    const { stroke, manner, subject } = this;
    const shape = subject ? "ghost" : manner && SKETCHES[manner];
    const sketch = stroke && shape ? { shape, from: stroke.from, to: stroke.to } : null;
    return { sketch, selected: this.selected, subject };
  }

  take(tool: Tool, manner?: Manner): void {
    this.letGo();
    this.tool = tool;
    if (manner) this.manners.set(tool, manner);
    this.desk.open(null);
  }

  hold(stamp: Stamp): void {
    const others = [this.stamp, ...this.recent].filter((one) => !isSame(one, stamp));
    this.recent = others.slice(0, MOST_RECENT);
    this.stamp = stamp;
    this.take("place");
  }

  /** A part of a lock takes the first pair that lacks one like it. */
  pick(piece: Piece): void {
    const { sheet, catalogue } = this.desk;
    const has = (pair: number, isLike: (thing: Stamp) => boolean): boolean =>
      sheet.things.some((one) => one.lock && (one.pair ?? 0) === pair && isLike(one));
    const pairs = [...catalogue.palette.emblems.keys()];
    const lacking = pairs.filter((pair) => !has(pair, ({ kind }) => kind === piece.kind));
    const waiting = lacking.find((pair) => has(pair, ({ lock }) => lock === piece.lock));
    const stamp = stampOf(piece, waiting ?? lacking.find((pair) => !has(pair, () => true)));
    this.hold(canSleep(stamp) && this.stamp.asleep ? { ...stamp, asleep: true } : stamp);
  }

  alter(change: Partial<Stamp>): void {
    const { desk, selected } = this;
    if (this.tool === "place") this.stamp = { ...this.stamp, ...change };
    desk.edit(selected ? amend(desk.sheet, selected, change) : desk.sheet);
  }

  /** Whether a finger that lands here draws. If not, it pans or taps. */
  begin(tile: Point): boolean {
    const { desk } = this;
    const carries = this.subject !== undefined && isSame(tile, this.selected);
    if (desk.terminal.isOpen || (this.tool === "look" && !carries)) return false;
    this.stroke = { from: tile, to: tile, base: desk.sheet };
    this.extend([tile]);
    return true;
  }

  extend(path: Point[]): void {
    const { stroke, manner } = this;
    if (!stroke) return;
    const tiles = path.flatMap((tile, i) => line(path[i - 1] ?? stroke.to, tile));
    const sheet = this.draft ?? stroke.base;
    stroke.to = path.at(-1) ?? stroke.to;
    if (manner === "fine") this.draft = paint(sheet, tiles, this.glyph);
    else if (manner === "wide") this.draft = paint(sheet, widened(tiles), this.glyph);
    else if (manner === "freehand") this.draft = dig(sheet, tiles);
    else if (manner === "things") this.draft = erase(sheet, tiles);
    this.desk.redraw();
  }

  finish(): void {
    const { desk, stroke, draft, tool } = this;
    this.stroke = null;
    this.draft = null;
    // Keys, an import or another tab may have changed the sheet under the finger.
    if (stroke?.base !== desk.sheet) {
      desk.changed();
      return;
    }
    const { from, to, base } = stroke;
    const isOff = [from, to].every((tile) => !contains(boundsOf(base), tile));
    if (tool === "zone" && !isOff) {
      this.markZone(stroke);
      return;
    }
    const edited = draft ?? this.outcome(stroke);
    if (tool === "look" && edited !== base) this.selected = to;
    desk.tell(isOff && edited === base ? say("off_the_sheet") : null);
    desk.edit(edited);
  }

  cancel(): void {
    this.stroke = null;
    this.draft = null;
    this.desk.redraw();
  }

  tap(tile: Point): void {
    const { desk } = this;
    if (!contains(boundsOf(desk.sheet), tile)) {
      desk.select(null);
    } else if (desk.terminal.isOpen) {
      desk.terminal.quote(tile);
    } else desk.select(tile);
  }

  letGo(): void {
    this.stroke = null;
    this.draft = null;
    this.selected = null;
  }

  private outcome({ from, to, base }: Stroke): Sheet {
    if (this.tool === "place") return place(base, this.stamp, to);
    if (this.tool === "look") return move(base, from, to);
    switch (this.manner) {
      case "room":
        return dig(base, box(from, to));
      case "cavern":
        return dig(base, cavern(from, to));
      case "tunnel":
        return dig(base, tunnel(from, to));
      case "box":
        return paint(base, box(from, to), this.glyph);
      case "fill":
        return paint(base, flood(base, to), this.glyph);
      case "everything":
        return raze(base, box(from, to));
      default:
        return base;
    }
  }

  /** A tap on a zone opens it, and anything else draws one. */
  private markZone({ from, to, base }: Stroke): void {
    const tapped = isSame(from, to) ? zoneAt(base, to) : undefined;
    if (tapped === undefined) {
      const kind = ZONE_KINDS.find((one) => one === this.manner) ?? "plain";
      const taken = base.zones.map(({ name }) => name);
      if (!this.desk.edit(mark(base, freeName(say(`new_${kind}`), taken), kind, from, to))) return;
    }
    this.desk.open({ type: "zone", index: tapped ?? base.zones.length });
  }
}
