import { errorMessage } from "../../core/errors.ts";
import { contains, type Point } from "../../map/drawing/shapes.ts";
import { SheetCanvas } from "../canvas/sheet-canvas.ts";
import { CommandConsole, type ConsoleHost } from "../console/command-console.ts";
import type { Catalogue } from "../core/catalogue.ts";
import { type CoreClient, isPlayable, type Problem, type Review } from "../core/client.ts";
import { say } from "../designer-content.ts";
import { blankFloor } from "../library/blank-floor.ts";
import { addFloor } from "../library/dungeons.ts";
import type { Library } from "../library/library.ts";
import { checkEdit } from "../sheet/limits.ts";
import { boundsOf, type Floor, floorOf, pointOf, type Sheet } from "../sheet/sheet.ts";
import { UndoHistory } from "../sheet/undo-history.ts";
import { ActiveTool, type ToolHost } from "../tools/active-tool.ts";
import type { PanelState } from "./panel-state.ts";

const NOTICE_MS = 6000;

/**
 * The designer's state: the open sheet, its undo history, the solver's review and the open panel.
 * Every edit goes through here, to be checked against the limits, saved and reviewed.
 */
export class Editor implements ToolHost, ConsoleHost {
  readonly sheetCanvas: SheetCanvas;
  readonly activeTool: ActiveTool = new ActiveTool(this);
  readonly commandConsole: CommandConsole = new CommandConsole(this);
  sheet: Sheet;
  panel: PanelState | null = null;
  notice: string | null = null;
  /** The solver's latest review of this sheet, which may be one edit behind. */
  review: Review | null = null;
  /** The floors being play-tested, or null while drawing. */
  playTestFloors: Floor[] | null = null;
  onChange: () => void = () => {};
  private readonly histories = new Map<string, UndoHistory>();
  /** The id of the blank sheet that was made because the library was empty. */
  private placeholderId = "";
  private reviewed: Sheet | null = null;
  private reviewing: Promise<void> | null = null;
  private noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly core: CoreClient,
    readonly catalogue: Catalogue,
    readonly library: Library,
  ) {
    this.sheetCanvas = new SheetCanvas(catalogue);
    if (library.sheets.length === 0) this.panel = { type: "help" };
    this.sheet = this.findOrCreate(library.lastOpenId);
    library.onChange = () => this.update();
    library.onReplaced = (old, clashed) => {
      this.historyOf(old.id).record(old);
      if (clashed) this.showNotice(say("clash", { name: old.name }));
    };
    this.update();
  }

  get history(): UndoHistory {
    return this.historyOf(this.sheet.id);
  }

  get floors(): Sheet[] {
    return this.library.floorsOf(this.sheet.dungeon);
  }

  get isReviewed(): boolean {
    return this.reviewed === this.sheet;
  }

  /**
   * Makes an edit, and says whether it was made. If it passes a limit, the author is told which.
   */
  edit(edited: Sheet, mergeKey: string | null = null): boolean {
    try {
      this.editOrThrow(edited, mergeKey);
      return true;
    } catch (error) {
      this.showNotice(errorMessage(error));
      this.update();
      return false;
    }
  }

  /** Saves an edit of the open sheet as one undo step. See `UndoHistory.record` for `mergeKey`. */
  editOrThrow(edited: Sheet, mergeKey: string | null = null): void {
    if (edited !== this.sheet) {
      checkEdit(this.sheet, edited, this.floors);
      this.history.record(this.sheet, mergeKey);
      this.library.save(edited);
    }
    this.update();
  }

  undoOrRedo(direction: "undo" | "redo"): boolean {
    const restored = this.history[direction](this.sheet);
    if (restored) this.library.save(restored);
    this.update();
    return restored !== null;
  }

  openSheet(id: string): void {
    this.setSheet(this.findOrCreate(id));
    this.openPanel(null);
  }

  /** Deletes the automatic blank sheet if it was never edited. */
  dropPlaceholder(): void {
    if (this.library.get(this.placeholderId)?.rev === 1) this.library.remove(this.placeholderId);
  }

  openPanel(panel: PanelState | null): void {
    this.panel = panel;
    this.notice = null;
    this.update();
  }

  showNotice(notice: string | null): void {
    this.notice = notice;
    clearTimeout(this.noticeTimer);
    if (notice) this.noticeTimer = setTimeout(() => this.showNotice(null), NOTICE_MS);
    this.onChange();
  }

  /** Runs an action that may throw, and shows the author its error if it does. */
  async tryAction(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.showNotice(errorMessage(error));
    }
    this.update();
  }

  showProblem({ at, message }: Problem): void {
    if (!at) return;
    this.openPanel(null);
    this.sheetCanvas.centreOn(pointOf(at));
    this.showNotice(message);
  }

  /** Handles a tap that drew nothing. It selects the tile, and an open console types it too. */
  tap(tile: Point): void {
    if (!contains(boundsOf(this.sheet), tile)) this.select(null);
    else if (this.commandConsole.isOpen) this.commandConsole.insertTile(tile);
    else this.select(tile);
  }

  select(tile: Point | null): void {
    this.activeTool.selected = tile;
    this.update();
  }

  async startPlayTest(): Promise<void> {
    await this.reviewing;
    if (this.review && isPlayable(this.review)) this.setPlayTest([this.sheet]);
    else this.openPanel({ type: "problems" });
  }

  setPlayTest(floors: Sheet[] | null): void {
    this.playTestFloors = floors?.map(floorOf) ?? null;
    this.openPanel(null);
  }

  /** Brings the open sheet, its review and the screen up to date with the library. */
  update(): void {
    this.setSheet(this.library.get(this.sheet.id) ?? this.floors[0] ?? this.findOrCreate(null));
    if (!this.isReviewed) this.reviewing ??= this.reviewUntilCurrent();
    this.redraw();
    this.onChange();
  }

  /** Redraws only the canvas. During a stroke nothing is saved, reviewed or rendered. */
  redraw(): void {
    const { activeTool, panel, review } = this;
    this.sheetCanvas.show(activeTool.draft ?? this.sheet, {
      ...activeTool.overlays,
      problems: review?.problems ?? [],
      zone: panel?.type === "zone" ? panel.index : null,
    });
  }

  private setSheet(sheet: Sheet): void {
    if (sheet.id !== this.sheet.id) {
      this.review = null;
      this.reviewed = null;
      this.activeTool.reset();
      this.library.rememberOpenSheet(sheet.id);
      // An open zone or readable belongs to the previous sheet.
      if (this.panel?.type === "zone" || this.panel?.type === "readable") this.panel = null;
    }
    this.sheet = sheet;
  }

  /** Some sheet must always be open, so this falls back to the first one, or to a new blank. */
  private findOrCreate(id: string | null): Sheet {
    const found = this.library.get(id ?? "") ?? this.library.sheets[0];
    if (found) return found;
    this.placeholderId = addFloor(this.library, blankFloor(1), null);
    return this.findOrCreate(this.placeholderId);
  }

  private historyOf(id: string): UndoHistory {
    const history = this.histories.get(id) ?? new UndoHistory();
    this.histories.set(id, history);
    return history;
  }

  /**
   * Reviews the sheet until the review is current. Edits made while the solver is busy share one
   * review.
   */
  private async reviewUntilCurrent(): Promise<void> {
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
