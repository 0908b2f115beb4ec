import { contains, type Point } from "../../map/drawing/shapes.ts";
import type { Overlays, ShapePreview } from "../canvas/overlays.ts";
import { type Catalogue, canSleep, type Piece, stampOf } from "../core/catalogue.ts";
import { say } from "../designer-content.ts";
import type { PanelState } from "../editor/panel-state.ts";
import {
  dig,
  drawZone,
  erase,
  fillWithRock,
  move,
  paint,
  place,
  updateThing,
  zoneAt,
} from "../sheet/edits.ts";
import { freeName } from "../sheet/names.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import { box, cavern, flood, line, tunnel, widened } from "../sheet/regions.ts";
import { boundsOf, type Sheet, type Stamp, thingAt, ZONE_KINDS } from "../sheet/sheet.ts";

/** Each tool, and its modes. */
export const TOOL_MODES = {
  look: [],
  dig: ["room", "cavern", "tunnel", "freehand"],
  paint: ["fine", "wide", "box", "fill"],
  place: [],
  zone: ZONE_KINDS,
  erase: ["things", "everything"],
} as const;

export type Tool = keyof typeof TOOL_MODES;
export type ToolMode = (typeof TOOL_MODES)[Tool][number];

const PREVIEW_SHAPES: Partial<Record<ToolMode, ShapePreview["shape"]>> = {
  room: "box",
  cavern: "oval",
  tunnel: "tunnel",
  box: "box",
  plain: "box",
  safe: "box",
  home: "box",
  everything: "box",
};
const MAX_RECENT = 4;

/** What a tool needs from the editor. */
export interface ToolHost {
  readonly sheet: Sheet;
  readonly catalogue: Catalogue;
  edit(edited: Sheet): boolean;
  openPanel(panel: PanelState | null): void;
  showNotice(notice: string | null): void;
  update(): void;
  redraw(): void;
}

interface Stroke {
  from: Point;
  to: Point;
  /** The sheet as it was when the stroke began. */
  base: Sheet;
}

/** A lock has many levers and grilles, and two twin doors, so the next joins the last one placed. */
function pairToAddTo({ things }: Sheet, { kind, lock }: Piece): number | undefined {
  const alike = things.filter((thing) => thing.kind === kind && thing.lock === lock);
  const isSecondDoor = kind === "gate" && lock === "two_doors" && alike.length % 2 === 1;
  return isSecondDoor || kind === "lever" || kind === "grille" ? alike.at(-1)?.pair : undefined;
}

/**
 * The chosen tool and its settings. It follows a stroke, and turns it into one edit of the sheet.
 */
export class ActiveTool {
  tool: Tool = "dig";
  glyph = "~";
  stamp: Stamp = { kind: "start" };
  recent: Stamp[] = [{ kind: "exit" }, { kind: "gate", lock: "key", pair: 0 }];
  /** The tile that was last tapped. */
  selected: Point | null = null;
  /** The sheet with the stroke so far, for tools that act as they go. */
  draft: Sheet | null = null;
  private readonly modes = new Map<Tool, ToolMode>();
  private stroke: Stroke | null = null;

  constructor(private readonly editor: ToolHost) {}

  get mode(): ToolMode | undefined {
    return this.modes.get(this.tool) ?? TOOL_MODES[this.tool][0];
  }

  /**
   * The stamp that the option buttons change: the next one to be placed, or else the selected
   * thing.
   */
  get activeStamp(): Stamp | undefined {
    if (this.tool === "place") return this.stamp;
    return this.selected ? thingAt(this.editor.sheet, this.selected) : undefined;
  }

  get overlays(): Pick<Overlays, "preview" | "selected" | "activeStamp"> {
    const { stroke, mode, activeStamp } = this;
    const shape = activeStamp ? "ghost" : mode && PREVIEW_SHAPES[mode];
    const preview = stroke && shape ? { shape, from: stroke.from, to: stroke.to } : null;
    return { preview, selected: this.selected, activeStamp };
  }

  choose(tool: Tool, mode?: ToolMode): void {
    this.reset();
    this.tool = tool;
    if (mode) this.modes.set(tool, mode);
    this.editor.openPanel(null);
  }

  chooseStamp(stamp: Stamp): void {
    const others = [this.stamp, ...this.recent].filter((one) => !deepEqual(one, stamp));
    this.recent = others.slice(0, MAX_RECENT);
    this.stamp = stamp;
    this.choose("place");
  }

  /** Chooses a piece to place. A gate or an opener takes the first pair that is missing one. */
  choosePiece(piece: Piece): void {
    const { sheet, catalogue } = this.editor;
    const has = (pair: number, isLike: (thing: Stamp) => boolean): boolean =>
      sheet.things.some((one) => one.lock && (one.pair ?? 0) === pair && isLike(one));
    const pairs = [...catalogue.palette.emblems.keys()];
    const pairsWithoutPart = pairs.filter((pair) => !has(pair, ({ kind }) => kind === piece.kind));
    const halfFinishedPair = pairsWithoutPart.find((pair) =>
      has(pair, ({ lock }) => lock === piece.lock),
    );
    const stamp = stampOf(
      piece,
      halfFinishedPair ??
        pairToAddTo(sheet, piece) ??
        pairsWithoutPart.find((pair) => !has(pair, () => true)),
    );
    this.chooseStamp(canSleep(stamp) && this.stamp.asleep ? { ...stamp, asleep: true } : stamp);
  }

  changeStamp(change: Partial<Stamp>): void {
    const { editor, selected } = this;
    if (this.tool === "place") this.stamp = { ...this.stamp, ...change };
    editor.edit(selected ? updateThing(editor.sheet, selected, change) : editor.sheet);
  }

  /** Starts a stroke, and says whether it did. If not, the finger pans or taps. */
  beginStroke(tile: Point): boolean {
    const { editor } = this;
    const isDraggingThing = this.activeStamp !== undefined && deepEqual(tile, this.selected);
    if (this.tool === "look" && !isDraggingThing) return false;
    this.stroke = { from: tile, to: tile, base: editor.sheet };
    this.extendStroke([tile]);
    return true;
  }

  extendStroke(path: Point[]): void {
    const { stroke, mode } = this;
    if (!stroke) return;
    const tiles = path.flatMap((tile, i) => line(path[i - 1] ?? stroke.to, tile));
    const sheet = this.draft ?? stroke.base;
    stroke.to = path.at(-1) ?? stroke.to;
    if (mode === "fine") this.draft = paint(sheet, tiles, this.glyph);
    else if (mode === "wide") this.draft = paint(sheet, widened(tiles), this.glyph);
    else if (mode === "freehand") this.draft = dig(sheet, tiles);
    else if (mode === "things") this.draft = erase(sheet, tiles);
    this.editor.redraw();
  }

  finishStroke(): void {
    const { editor, stroke, draft, tool } = this;
    this.stroke = null;
    this.draft = null;
    // Keys, an import or another tab may have changed the sheet under the finger.
    if (stroke?.base !== editor.sheet) {
      editor.update();
      return;
    }
    const { from, to, base } = stroke;
    const isOffSheet = [from, to].every((tile) => !contains(boundsOf(base), tile));
    if (tool === "zone" && !isOffSheet) {
      this.drawOrOpenZone(stroke);
      return;
    }
    const edited = draft ?? this.applyStroke(stroke);
    if (tool === "look" && edited !== base) this.selected = to;
    editor.showNotice(isOffSheet && edited === base ? say("off_the_sheet") : null);
    editor.edit(edited);
  }

  cancelStroke(): void {
    this.stroke = null;
    this.draft = null;
    this.editor.redraw();
  }

  reset(): void {
    this.stroke = null;
    this.draft = null;
    this.selected = null;
  }

  private applyStroke({ from, to, base }: Stroke): Sheet {
    if (this.tool === "place") return place(base, this.stamp, to);
    if (this.tool === "look") return move(base, from, to);
    switch (this.mode) {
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
        return fillWithRock(base, box(from, to));
      default:
        return base;
    }
  }

  /** A tap on a zone opens its panel, and any other stroke draws a new zone. */
  private drawOrOpenZone({ from, to, base }: Stroke): void {
    const tapped = deepEqual(from, to) ? zoneAt(base, to) : undefined;
    if (tapped === undefined) {
      const kind = ZONE_KINDS.find((one) => one === this.mode) ?? "plain";
      const taken = base.zones.map(({ name }) => name);
      if (!this.editor.edit(drawZone(base, freeName(say(`new_${kind}`), taken), kind, from, to)))
        return;
    }
    this.editor.openPanel({ type: "zone", index: tapped ?? base.zones.length });
  }
}
