import { errorMessage } from "../core/errors.ts";
import type { Point } from "../map/drawing/shapes.ts";
import { Board } from "./board/board.ts";
import type { Catalogue } from "./catalogue.ts";
import { Terminal } from "./console/terminal.ts";
import { type Core, isPlayable, type Problem, type Review } from "./core/core.ts";
import { say } from "./designer-content.ts";
import { Hand } from "./hand.ts";
import { blankFloor } from "./library/blank.ts";
import { addFloor } from "./library/dungeons.ts";
import type { Receipt } from "./library/intake.ts";
import type { Library } from "./library/library.ts";
import { History } from "./sheet/history.ts";
import { checkEdit } from "./sheet/limits.ts";
import { type Floor, floorOf, pointOf, type Sheet } from "./sheet/sheet.ts";

const NOTICE_MS = 6000;

export type Panel =
  | { type: "library" | "floor" | "share" | "manifest" | "problems" | "help" }
  | { type: "terrains" | "pieces" | "emblems" | "zones" | "readables" | "paste" }
  | { type: "text"; sheets: Sheet[] }
  | { type: "new"; into: string | null }
  | { type: "zone"; index: number }
  | { type: "readable"; id: string }
  | { type: "receipts"; receipts: Receipt[] };

/** The open sheet, and all that is on the screen round it. */
export class Desk {
  readonly board: Board;
  readonly hand = new Hand(this);
  readonly terminal = new Terminal(this);
  sheet: Sheet;
  panel: Panel | null = null;
  notice: string | null = null;
  /** The last word on this sheet, which may be an edit behind. */
  review: Review | null = null;
  /** The floors being play-tested. */
  trial: Floor[] | null = null;
  onChange: () => void = () => {};
  private readonly histories = new Map<string, History>();
  /** The id of the blank sheet that was made for want of any other. */
  private placeholder = "";
  private reviewed: Sheet | null = null;
  private reviewing: Promise<void> | null = null;
  private noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly core: Core,
    readonly catalogue: Catalogue,
    readonly library: Library,
  ) {
    this.board = new Board(catalogue);
    if (library.sheets.length === 0) this.panel = { type: "help" };
    this.sheet = this.find(library.bookmark);
    library.onChange = () => this.changed();
    library.onReplaced = (old, clashed) => {
      this.historyOf(old.id).record(old);
      if (clashed) this.tell(say("clash", { name: old.name }));
    };
    this.changed();
  }

  get history(): History {
    return this.historyOf(this.sheet.id);
  }

  get floors(): Sheet[] {
    return this.library.floorsOf(this.sheet.dungeon);
  }

  get isReviewed(): boolean {
    return this.reviewed === this.sheet;
  }

  /** Whether the edit was made. If it passes a limit, the author is told which. */
  edit(edited: Sheet, topic: string | null = null): boolean {
    try {
      this.editOrThrow(edited, topic);
      return true;
    } catch (error) {
      this.tell(errorMessage(error));
      this.changed();
      return false;
    }
  }

  /** Makes an edit of the open sheet one step of its history, and saves it. */
  editOrThrow(edited: Sheet, topic: string | null = null): void {
    if (edited !== this.sheet) {
      checkEdit(this.sheet, edited, this.floors);
      this.history.record(this.sheet, topic);
      this.library.save(edited);
    }
    this.changed();
  }

  retrace(way: "undo" | "redo"): boolean {
    const then = this.history[way](this.sheet);
    if (then) this.library.save(then);
    this.changed();
    return then !== null;
  }

  turnTo(id: string): void {
    this.take(this.find(id));
    this.open(null);
  }

  /** Once there is something else to draw on, a blank that was never touched is only clutter. */
  dropPlaceholder(): void {
    if (this.library.get(this.placeholder)?.rev === 1) this.library.remove(this.placeholder);
  }

  open(panel: Panel | null): void {
    this.panel = panel;
    this.notice = null;
    this.changed();
  }

  tell(notice: string | null): void {
    this.notice = notice;
    clearTimeout(this.noticeTimer);
    if (notice) this.noticeTimer = setTimeout(() => this.tell(null), NOTICE_MS);
    this.onChange();
  }

  /** Does something that may be refused, and tells the author why if it is. */
  async attempt(deed: () => unknown): Promise<void> {
    try {
      await deed();
    } catch (error) {
      this.tell(errorMessage(error));
    }
    this.changed();
  }

  pointAt({ at, message }: Problem): void {
    if (!at) return;
    this.open(null);
    this.board.visit(pointOf(at));
    this.tell(message);
  }

  select(tile: Point | null): void {
    this.hand.selected = tile;
    this.changed();
  }

  async playTest(): Promise<void> {
    await this.reviewing;
    if (this.review && isPlayable(this.review)) this.play([this.sheet]);
    else this.open({ type: "problems" });
  }

  play(floors: Sheet[] | null): void {
    this.trial = floors?.map(floorOf) ?? null;
    this.open(null);
  }

  changed(): void {
    this.take(this.library.get(this.sheet.id) ?? this.floors[0] ?? this.find(null));
    if (!this.isReviewed) this.reviewing ??= this.keepReviewing();
    this.redraw();
    this.onChange();
  }

  /** All that a stroke under way needs: nothing is saved, reviewed or laid out until it ends. */
  redraw(): void {
    const { hand, panel, review } = this;
    this.board.show(hand.draft ?? this.sheet, {
      ...hand.guides,
      problems: review?.problems ?? [],
      zone: panel?.type === "zone" ? panel.index : null,
    });
  }

  private take(sheet: Sheet): void {
    if (sheet.id !== this.sheet.id) {
      this.review = null;
      this.reviewed = null;
      this.hand.letGo();
      this.library.placeBookmark(sheet.id);
      // A zone or a readable that is open belongs to the sheet that has gone.
      if (this.panel?.type === "zone" || this.panel?.type === "readable") this.panel = null;
    }
    this.sheet = sheet;
  }

  /** There is always a sheet on the desk. */
  private find(id: string | null): Sheet {
    const found = this.library.get(id ?? "") ?? this.library.sheets[0];
    if (found) return found;
    this.placeholder = addFloor(this.library, blankFloor(1), null);
    return this.find(this.placeholder);
  }

  private historyOf(id: string): History {
    const history = this.histories.get(id) ?? new History();
    this.histories.set(id, history);
    return history;
  }

  /** Edits that come faster than the solver's answers share one review. */
  private async keepReviewing(): Promise<void> {
    while (!this.isReviewed) {
      const { sheet } = this;
      const review = await this.core.review(sheet);
      if (sheet.id !== this.sheet.id) continue;
      this.review = review;
      this.reviewed = sheet;
      this.redraw();
      this.onChange();
    }
    this.reviewing = null;
  }
}
