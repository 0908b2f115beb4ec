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
} from "../core.ts";
import { STEP_MS } from "../map/motion.ts";
import { codeOf, sentenceOf } from "./refusal.ts";
import type { Saves } from "./saves.ts";

/** A second tap sooner than this is a bounce or a mash, not a decision. */
export const SECOND_TAP_MS = 280;
/** Steps are taken to a rhythm, and the next is on its way before a warning can be read. */
const SECOND_STEP_MS = 500;
/** Slow enough that sleep is seen, and can be broken off. */
const SLEEP_TURN_MS = 500;
const STEPS_BETWEEN_SAVES = 10;
const LINES_KEPT = 12;

/** An action that waits for a second tap. */
export interface Doubt {
  action: Action;
  warning: string;
  armed: boolean;
  /** It ends the run in a win, so it is asked without alarm. */
  wins: boolean;
}

export interface Refusal {
  code: string;
  sentence: string;
}

export interface Audience {
  turned(view: Snapshot, events: GameEvent[], before: Snapshot): void;
  changed(): void;
  /** Saves whatever is to be saved of the run. */
  keep(run: Run): void;
  crashed(error: unknown): void;
}

/** One run being played: second taps, travel and saving. Every rule is the core's. */
export class Play {
  view: Snapshot;
  /** The end of the log. */
  lines: Line[];
  /** What the last action added to it. */
  said: Line[] = [];
  doubt: Doubt | null = null;
  /** Why the last action was refused, or another passing word. */
  remark: string | null = null;
  route: Pos[] = [];
  /** The last action or typed line, for the report of a fault. */
  lastAsked: string | null = null;
  private nextStep: ReturnType<typeof setTimeout> | null = null;
  private unsavedSteps = 0;
  private arming: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly run: Run,
    private readonly saves: Saves,
    private readonly audience: Audience,
  ) {
    this.view = snapshot(run);
    this.lines = this.ask({ type: "log" }).lines.slice(-LINES_KEPT);
  }

  get travelling(): boolean {
    return this.nextStep !== null;
  }

  get inProgress(): boolean {
    return this.view.phase === "playing" || this.view.phase === "choosing";
  }

  ask<Q extends Query>(query: Q): Extract<Answer, { type: Q["type"] }> {
    return read(this.run, query) as Extract<Answer, { type: Q["type"] }>;
  }

  doubts(action: Action): boolean {
    return JSON.stringify(this.doubt?.action) === JSON.stringify(action);
  }

  /** Does what the player asks, unless it is refused or needs a second tap. Says whether it did. */
  attempt(action: Action): boolean {
    this.halt();
    const confirming = this.doubts(action);
    if (confirming && this.doubt && !this.doubt.armed) {
      // Only a pause shows that the warning was seen, so a press that comes early starts it again.
      this.raiseDoubt(this.doubt);
      return false;
    }
    this.dismiss();
    this.lastAsked = JSON.stringify(action);
    return this.guarded(() => {
      const { warning, path } = this.ask({ type: "preview", action });
      this.route = action.type === "travel" ? path : [];
      if (warning === null || confirming) return this.perform(action);
      const wins = action.type === "descend" && this.view.place.last;
      this.raiseDoubt({ action, warning, armed: false, wins });
      return false;
    });
  }

  /** Changes a note, unless that is refused. Says whether it did. */
  write(edit: Edit): boolean {
    this.remark = null;
    return this.guarded(() => {
      write(this.run, edit);
      this.store(false);
      // The journal covers the lasting warning.
      this.remark ??= this.saves.unkeptWriting ?? this.saves.trouble;
      return true;
    });
  }

  /** Plays a line of text mode. Gives the reply, why it was refused, or null if play has stopped. */
  type(line: string): Reply | Refusal | null {
    this.halt();
    this.lastAsked = line;
    try {
      const reply = command(this.run, line);
      // A state that the core cannot show is never saved.
      const view = snapshot(this.run);
      this.store(false);
      if (this.saves.stale) return null;
      this.view = view;
      this.lines = this.ask({ type: "log" }).lines.slice(-LINES_KEPT);
      this.said = [];
      return reply;
    } catch (error) {
      const code = codeOf(error);
      if (code !== null) return { code, sentence: sentenceOf(error) };
      this.audience.crashed(error);
      return null;
    }
  }

  /** Stops travel. */
  halt(): void {
    if (this.nextStep === null) return;
    clearTimeout(this.nextStep);
    this.nextStep = null;
    this.route = [];
    this.save();
    this.audience.changed();
  }

  /** Takes back a question, and puts `remark` in its place. */
  dismiss(remark: string | null = null): void {
    this.doubt = null;
    this.remark = remark;
    this.route = [];
    this.audience.changed();
  }

  private raiseDoubt(doubt: Doubt): void {
    this.doubt = doubt;
    const arm = (): void => {
      doubt.armed = true;
      this.audience.changed();
    };
    clearTimeout(this.arming);
    this.arming = setTimeout(arm, doubt.action.type === "move" ? SECOND_STEP_MS : SECOND_TAP_MS);
  }

  private perform(action: Action): boolean {
    const events = step(this.run, action);
    const view = snapshot(this.run);
    const goOn = events.some((event) => event.type === "progress" && event.go_on);
    this.unsavedSteps++;
    // Saved before it is shown, so that closing the page never takes anything back.
    if (!goOn || this.unsavedSteps % STEPS_BETWEEN_SAVES === 1) this.store(goOn);
    if (this.saves.stale) return false;

    const before = this.view;
    this.view = view;
    this.said = events.flatMap((event) => (event.type === "said" ? [event.line] : []));
    // What was said of the last place would be read as said of this one.
    const earlier = events.some(({ type }) => type === "arrived") ? [] : this.lines;
    this.lines = [...earlier, ...this.said].slice(-LINES_KEPT);
    this.remark = events.find((event) => event.type === "hailed")?.text ?? this.remark;
    const here = this.route.findIndex(({ x, y }) => x === view.player.x && y === view.player.y);
    this.route = goOn ? this.route.slice(here + 1) : [];
    const pace = action.type === "sleep" ? SLEEP_TURN_MS : STEP_MS;
    if (goOn) this.nextStep = setTimeout(() => this.walkOn(action), pace);
    this.audience.turned(view, events, before);
    return true;
  }

  private walkOn(action: Action): void {
    this.nextStep = null;
    if (!this.guarded(() => this.perform(action))) this.route = [];
  }

  private store(midway: boolean): void {
    this.audience.keep(this.run);
    this.remark = this.saves.takeNews() ?? this.remark;
    if (!midway) this.unsavedSteps = 0;
  }

  private save(): void {
    if (this.unsavedSteps > 0) this.store(false);
  }

  private guarded(act: () => boolean): boolean {
    try {
      return act();
    } catch (error) {
      if (codeOf(error) === null) {
        this.audience.crashed(error);
      } else {
        this.remark = sentenceOf(error);
        this.save();
      }
      return false;
    } finally {
      this.audience.changed();
    }
  }
}
