import { afterPaint } from "../browser/after-paint.ts";
import {
  type Action,
  type Answer,
  command,
  type Edit,
  type GameEvent,
  type Line,
  load_run,
  type Pos,
  type Query,
  type Reply,
  type Run,
  read,
  type Snapshot,
  save_run,
  shared_snapshot,
  step,
  write,
} from "../core/api.ts";
import { errorCode, errorMessage } from "../core/errors.ts";
import { isSamePlace } from "../core/snapshot.ts";
import { say } from "../page-content.ts";
import { Forecasts } from "./forecasts.ts";
import { RecentTurns } from "./recent-turns.ts";
import type { Saves } from "./saves/saves.ts";
import { SECOND_STEP_MS, SECOND_TAP_MS, STEP_MS } from "./timing.ts";

const STEPS_BETWEEN_SAVES = 10;
const RECENT_LOG_LINES = 12;

/** An action that the core has warned about, which waits for a second tap. */
export interface PendingConfirm {
  action: Action;
  warning: string;
  /** Enough time has passed for a second tap to count. */
  armed: boolean;
  /** The action wins the run, so the question is not styled as a danger. */
  wins: boolean;
}

export interface Refusal {
  code: string;
  message: string;
}

export interface PlayListener {
  turnPlayed(view: Snapshot, events: GameEvent[], before: Snapshot): void;
  changed(): void;
  /** Called after each action, and always before the next. */
  saveRun(run: Run): void;
  /** Whether the run is still behind the title, which goes when the run is first saved. */
  isUnstarted(): boolean;
  crashed(error: unknown): void;
}

/**
 * Plays one run. It previews each action, asks for a second tap if the core warns, steps the core,
 * and repeats the step while travel goes on. It decides no rule.
 *
 * An ordinary turn is painted first and saved straight afterwards. If anything needs the run
 * sooner, the save is made then, so a fault in the core cannot lose a turn that was shown.
 */
export class Play {
  view: Snapshot;
  forecasts: Forecasts;
  readonly recent = new RecentTurns();
  /** The last few lines of the log. */
  recentLog: Line[];
  /** The lines that the last action added. */
  newLogLines: Line[] = [];
  pendingConfirm: PendingConfirm | null = null;
  /** A message that shows until the next action, such as the reason for a refusal. */
  message: string | null = null;
  /** The action that was last described in a message, with that message. */
  described: { action: Action; message: string } | null = null;
  /** The tiles that travel has yet to cross. */
  route: Pos[] = [];
  /** The last action or typed line, kept for a crash report. */
  lastInput: string | null = null;
  private nextStep: ReturnType<typeof setTimeout> | null = null;
  private unsavedSteps = 0;
  private isSaveDue = false;
  private isClosed = false;
  private armTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly run: Run,
    private readonly saves: Saves,
    private readonly listener: PlayListener,
  ) {
    this.view = shared_snapshot(run);
    this.forecasts = new Forecasts(run, this.view);
    this.forecasts.prepare();
    this.recentLog = this.query({ type: "log" }).lines.slice(-RECENT_LOG_LINES);
    this.recordTurn([], this.linesSince(this.view.turn - 1));
  }

  get travelling(): boolean {
    return this.nextStep !== null;
  }

  get inProgress(): boolean {
    return this.view.phase === "playing" || this.view.phase === "choosing";
  }

  query<Q extends Query>(query: Q): Extract<Answer, { type: Q["type"] }> {
    this.finishSaving();
    return read(this.run, query) as Extract<Answer, { type: Q["type"] }>;
  }

  /** The health that an action would cost, previewed at once. It is null if none is at risk. */
  harmOf(action: Action): number | null {
    if (this.isClosed || !this.forecasts.isAtRisk) return null;
    this.finishSaving();
    return this.forecasts.tryPreview(action)?.harm ?? null;
  }

  /** The snapshot that an action would lead to. Use it only for an action that hides nothing. */
  viewAfter(action: Action): Snapshot {
    this.finishSaving();
    const copy = load_run(save_run(this.run));
    try {
      step(copy, action);
      return shared_snapshot(copy);
    } finally {
      copy.free();
    }
  }

  awaitsConfirm(action: Action): boolean {
    return JSON.stringify(this.pendingConfirm?.action) === JSON.stringify(action);
  }

  /**
   * Performs an action, unless it is refused or needs a second tap.
   * Returns whether it was performed.
   */
  attempt(action: Action, isWarnedOf = false): boolean {
    this.stopTravel();
    if (this.isClosed || this.saves.stale) return false;
    const confirming = this.awaitsConfirm(action);
    if (confirming && this.pendingConfirm && !this.pendingConfirm.armed) {
      // Only a pause shows that the warning was seen, so an early tap restarts the pause.
      this.askToConfirm(this.pendingConfirm);
      return false;
    }
    this.setMessage(null);
    this.lastInput = JSON.stringify(action);
    return this.catchErrors(() => {
      const { warning, path } = this.forecasts.preview(action);
      this.route = action.type === "travel" ? path : [];
      if (warning === null || confirming || isWarnedOf) return this.perform(action);
      const wins = action.type === "descend" && this.view.place.last;
      this.askToConfirm({ action, warning, armed: false, wins });
      return false;
    });
  }

  /** Adds, changes or removes a note. Returns false if the core refused. */
  editNotes(edit: Edit): boolean {
    this.message = null;
    return this.catchErrors(() => {
      this.finishSaving();
      write(this.run, edit);
      this.saves.keepNotes(this.run);
      this.save();
      // The journal covers the HUD's warning about saving, so the error is repeated here.
      this.message ??= this.saves.notesError ?? this.saves.saveError;
      return true;
    });
  }

  /** Plays a line of text mode. Returns the reply, a refusal, or null if the game has stopped. */
  runCommand(line: string): Reply | Refusal | null {
    this.stopTravel();
    this.lastInput = line;
    try {
      const reply = command(this.run, line);
      // The snapshot comes first, so that a state which crashes it is never saved.
      const view = shared_snapshot(this.run);
      this.saves.keepNotes(this.run);
      this.save();
      if (this.saves.stale) return null;
      const hasChanged = view.turn !== this.view.turn || view.phase !== this.view.phase;
      const since = this.view.turn;
      this.setView(view);
      this.recentLog = this.query({ type: "log" }).lines.slice(-RECENT_LOG_LINES);
      this.newLogLines = [];
      if (hasChanged) this.recordTurn([], this.linesSince(since));
      return reply;
    } catch (error) {
      const code = errorCode(error);
      if (code !== null) return { code, message: errorMessage(error) };
      this.listener.crashed(error);
      return null;
    }
  }

  /** Ends any walk, and leaves no turn unsaved. */
  stopTravel(): void {
    if (this.nextStep !== null) {
      clearTimeout(this.nextStep);
      this.nextStep = null;
      this.route = [];
      this.isSaveDue ||= this.unsavedSteps > 0;
      this.listener.changed();
    }
    this.finishSaving();
  }

  /** Makes the save that is waiting for the paint, if there is one. */
  finishSaving(): void {
    if (!this.isSaveDue) return;
    const { saves } = this;
    const shown = (): string =>
      JSON.stringify([this.message, saves.stale, saves.saveError, saves.notesError]);
    const before = shown();
    try {
      this.save();
    } catch (error) {
      this.listener.crashed(error);
    }
    if (shown() !== before) this.listener.changed();
  }

  /** Saves the run, and calls the core no more. Call it before the run is freed or set aside. */
  close(): void {
    this.stopTravel();
    this.isClosed = true;
  }

  /** The action that a second tap would do, after a warning or after its description. */
  get actionAtHand(): Action | undefined {
    const isOnShow = this.described?.message === this.message;
    return this.pendingConfirm?.action ?? (isOnShow ? this.described?.action : undefined);
  }

  /** Sets or clears the message, and drops any pending confirmation. */
  setMessage(message: string | null): void {
    this.pendingConfirm = null;
    this.message = message;
    this.route = [];
    this.listener.changed();
  }

  private askToConfirm(pendingConfirm: PendingConfirm): void {
    this.pendingConfirm = pendingConfirm;
    const arm = (): void => {
      pendingConfirm.armed = true;
      this.listener.changed();
    };
    clearTimeout(this.armTimer);
    this.armTimer = setTimeout(
      arm,
      pendingConfirm.action.type === "move" ? SECOND_STEP_MS : SECOND_TAP_MS,
    );
  }

  private perform(action: Action): boolean {
    const events = step(this.run, action);
    const view = shared_snapshot(this.run);
    const goOn = events.some((event) => event.type === "progress" && event.go_on);
    this.unsavedSteps++;
    const before = this.view;
    // A long walk is saved only every few steps.
    this.isSaveDue = !goOn || this.unsavedSteps % STEPS_BETWEEN_SAVES === 1;
    if (isTurningPoint(before, view) || this.listener.isUnstarted()) this.save();
    if (this.saves.stale) return false;

    this.setView(view);
    this.newLogLines = events.flatMap((event) => (event.type === "said" ? [event.line] : []));
    this.recordTurn(events, this.newLogLines);
    // Lines about the last place are dropped, or they would seem to be about the new one.
    const earlier = events.some(({ type }) => type === "arrived") ? [] : this.recentLog;
    this.recentLog = [...earlier, ...this.newLogLines].slice(-RECENT_LOG_LINES);
    this.message = events.find((event) => event.type === "hailed")?.text ?? this.message;
    const here = this.route.findIndex(({ x, y }) => x === view.player.x && y === view.player.y);
    const isCutShort = !goOn && here >= 0 && here < this.route.length - 1;
    if (isCutShort) this.message ??= this.reasonToStop(action);
    this.route = goOn ? this.route.slice(here + 1) : [];
    if (goOn) this.nextStep = setTimeout(() => this.continueTravel(action), STEP_MS);
    this.listener.turnPlayed(view, events, before);
    return true;
  }

  /** A walk that ends before a step with a warning says so. In a fight the log has the reason. */
  private reasonToStop(walk: Action): string | null {
    const warning = this.view.player.hunted ? null : this.forecasts.tryPreview(walk)?.warning;
    return warning ? say("stopped_short", { warning }) : null;
  }

  private continueTravel(action: Action): void {
    this.finishSaving();
    this.nextStep = null;
    if (this.isClosed) return;
    if (!this.catchErrors(() => !this.saves.stale && this.perform(action))) this.route = [];
  }

  private setView(view: Snapshot): void {
    this.view = view;
    this.forecasts = new Forecasts(this.run, view);
    afterPaint(this.finishTurn);
  }

  private recordTurn(events: GameEvent[], lines: Line[]): void {
    this.recent.record({ view: this.view, events, lines, forecasts: this.forecasts });
  }

  private linesSince(turn: number): Line[] {
    return this.recentLog.filter((line) => line.turn >= turn);
  }

  /** Does the part of a turn that its first frame does not need. */
  private readonly finishTurn = (): void => {
    this.finishSaving();
    if (this.isClosed || this.saves.stale) return;
    try {
      if (!this.travelling && this.forecasts.prepare()) this.listener.changed();
    } catch (error) {
      this.listener.crashed(error);
    }
  };

  private save(): void {
    this.isSaveDue = false;
    if (!this.travelling) this.unsavedSteps = 0;
    this.listener.saveRun(this.run);
    this.message = this.saves.takeLoadWarning() ?? this.message;
  }

  private catchErrors(act: () => boolean): boolean {
    try {
      return act();
    } catch (error) {
      if (errorCode(error) === null) {
        this.listener.crashed(error);
      } else {
        this.message = errorMessage(error);
        if (this.unsavedSteps > 0) this.save();
      }
      return false;
    } finally {
      this.listener.changed();
    }
  }
}

/**
 * Whether a turn ends the run, offers or takes an Artifact, or leads to another place. Such a turn
 * is saved before it is shown, so that killing the page cannot undo what was seen.
 */
function isTurningPoint(before: Snapshot, after: Snapshot): boolean {
  return before.phase !== "playing" || after.phase !== "playing" || !isSamePlace(before, after);
}
