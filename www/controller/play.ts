import {
  type Action,
  type Answer,
  command,
  type Edit,
  type GameEvent,
  type Line,
  type Pos,
  type Query,
  type Reply,
  type Run,
  read,
  type Snapshot,
  snapshot,
  step,
  write,
} from "../core/api.ts";
import { errorCode, errorMessage } from "../core/errors.ts";
import type { Saves } from "./saves/saves.ts";
import { SECOND_STEP_MS, SECOND_TAP_MS, SLEEP_TURN_MS, STEP_MS } from "./timing.ts";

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
  /** Called after each action, before its result is shown. */
  saveRun(run: Run): void;
  crashed(error: unknown): void;
}

/**
 * Plays one run. It previews each action, asks for a second tap if the core warns, steps the core,
 * has the run saved, and repeats the step while travel goes on. It decides no rule.
 */
export class Play {
  view: Snapshot;
  /** The last few lines of the log. */
  recentLog: Line[];
  /** The lines that the last action added. */
  newLogLines: Line[] = [];
  pendingConfirm: PendingConfirm | null = null;
  /** A message that shows until the next action, such as the reason for a refusal. */
  message: string | null = null;
  /** The tiles that travel has yet to cross. */
  route: Pos[] = [];
  /** The last action or typed line, kept for a crash report. */
  lastInput: string | null = null;
  private nextStep: ReturnType<typeof setTimeout> | null = null;
  private unsavedSteps = 0;
  private armTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly run: Run,
    private readonly saves: Saves,
    private readonly listener: PlayListener,
  ) {
    this.view = snapshot(run);
    this.recentLog = this.query({ type: "log" }).lines.slice(-RECENT_LOG_LINES);
  }

  get travelling(): boolean {
    return this.nextStep !== null;
  }

  get inProgress(): boolean {
    return this.view.phase === "playing" || this.view.phase === "choosing";
  }

  query<Q extends Query>(query: Q): Extract<Answer, { type: Q["type"] }> {
    return read(this.run, query) as Extract<Answer, { type: Q["type"] }>;
  }

  awaitsConfirm(action: Action): boolean {
    return JSON.stringify(this.pendingConfirm?.action) === JSON.stringify(action);
  }

  /**
   * Performs an action, unless it is refused or needs a second tap.
   * Returns whether it was performed.
   */
  attempt(action: Action): boolean {
    this.stopTravel();
    const confirming = this.awaitsConfirm(action);
    if (confirming && this.pendingConfirm && !this.pendingConfirm.armed) {
      // Only a pause shows that the warning was seen, so an early tap restarts the pause.
      this.askToConfirm(this.pendingConfirm);
      return false;
    }
    this.setMessage(null);
    this.lastInput = JSON.stringify(action);
    return this.catchErrors(() => {
      const { warning, path } = this.query({ type: "preview", action });
      this.route = action.type === "travel" ? path : [];
      if (warning === null || confirming) return this.perform(action);
      const wins = action.type === "descend" && this.view.place.last;
      this.askToConfirm({ action, warning, armed: false, wins });
      return false;
    });
  }

  /** Adds, changes or removes a note. Returns false if the core refused. */
  editNotes(edit: Edit): boolean {
    this.message = null;
    return this.catchErrors(() => {
      write(this.run, edit);
      this.save(false);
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
      const view = snapshot(this.run);
      this.save(false);
      if (this.saves.stale) return null;
      this.view = view;
      this.recentLog = this.query({ type: "log" }).lines.slice(-RECENT_LOG_LINES);
      this.newLogLines = [];
      return reply;
    } catch (error) {
      const code = errorCode(error);
      if (code !== null) return { code, message: errorMessage(error) };
      this.listener.crashed(error);
      return null;
    }
  }

  stopTravel(): void {
    if (this.nextStep === null) return;
    clearTimeout(this.nextStep);
    this.nextStep = null;
    this.route = [];
    this.saveUnsavedSteps();
    this.listener.changed();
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
    const view = snapshot(this.run);
    const goOn = events.some((event) => event.type === "progress" && event.go_on);
    this.unsavedSteps++;
    // The turn is saved before it is shown, so that closing the page cannot undo what was seen. A
    // long walk is saved only every few steps.
    if (!goOn || this.unsavedSteps % STEPS_BETWEEN_SAVES === 1) this.save(goOn);
    if (this.saves.stale) return false;

    const before = this.view;
    this.view = view;
    this.newLogLines = events.flatMap((event) => (event.type === "said" ? [event.line] : []));
    // Lines about the last place are dropped, or they would seem to be about the new one.
    const earlier = events.some(({ type }) => type === "arrived") ? [] : this.recentLog;
    this.recentLog = [...earlier, ...this.newLogLines].slice(-RECENT_LOG_LINES);
    this.message = events.find((event) => event.type === "hailed")?.text ?? this.message;
    const here = this.route.findIndex(({ x, y }) => x === view.player.x && y === view.player.y);
    this.route = goOn ? this.route.slice(here + 1) : [];
    const pace = action.type === "sleep" ? SLEEP_TURN_MS : STEP_MS;
    if (goOn) this.nextStep = setTimeout(() => this.continueTravel(action), pace);
    this.listener.turnPlayed(view, events, before);
    return true;
  }

  private continueTravel(action: Action): void {
    this.nextStep = null;
    if (!this.catchErrors(() => this.perform(action))) this.route = [];
  }

  private save(midway: boolean): void {
    this.listener.saveRun(this.run);
    this.message = this.saves.takeLoadWarning() ?? this.message;
    if (!midway) this.unsavedSteps = 0;
  }

  private saveUnsavedSteps(): void {
    if (this.unsavedSteps > 0) this.save(false);
  }

  private catchErrors(act: () => boolean): boolean {
    try {
      return act();
    } catch (error) {
      if (errorCode(error) === null) {
        this.listener.crashed(error);
      } else {
        this.message = errorMessage(error);
        this.saveUnsavedSteps();
      }
      return false;
    } finally {
      this.listener.changed();
    }
  }
}
