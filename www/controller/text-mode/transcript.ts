import { requestPersistentStorage } from "../../browser/platform.ts";
import type { GameEvent, Snapshot } from "../../core/api.ts";
import { command, load_run, type Request, type Span, step, type TextLine } from "../../core/api.ts";
import { errorCode, errorMessage } from "../../core/errors.ts";
import { say } from "../../page-content.ts";
import { textModeLine } from "../guidance/guidance.ts";
import { runFromLink } from "../links.ts";
import type { Notices } from "../notices.ts";
import type { PanelState } from "../panel-state.ts";
import type { Runs } from "../runs.ts";
import type { Saves } from "../saves/saves.ts";
import { InputHistory } from "./input-history.ts";

const EXCHANGES_KEPT = 150;

/** One entry of the transcript: the line that was typed, if any, and the game's answer. */
export interface Exchange {
  id: number;
  typed: string | null;
  lines: TextLine[];
  /** The prompt, if it changed. A screen reader reads it out, since it holds health and stamina. */
  status: string | null;
  /** The tutorial's line, or a tip. */
  guidance: string | null;
}

export interface TranscriptHost {
  openPanel(panel: PanelState): void;
  played(events: GameEvent[]): void;
  changed(): void;
}

const plain = (text: string): TextLine => ({ text, colour: null, map: false });
const textOf = (spans: Span[]): string => spans.map(({ text }) => text).join("");

/**
 * Runs text mode: it sends typed lines to the core and keeps the answers.
 * Each profile gets a new one.
 */
export class Transcript {
  exchanges: Exchange[] = [];
  prompt: Span[] = [];
  readonly history = new InputHistory();
  private nextId = 0;
  private lastLesson: string | null = null;

  constructor(
    private readonly runs: Runs,
    private readonly saves: Saves,
    private readonly notices: Notices,
    private readonly host: TranscriptHost,
  ) {}

  private get view(): Snapshot {
    return this.runs.play.view;
  }

  /**
   * Adds the welcome. Call it once the live region is on the page, since only additions are read
   * aloud.
   */
  open(): void {
    const { runs } = this;
    const { play } = runs;
    const { briefing } = this.notices;
    const messages = play.message === null ? [] : [play.message];
    const greeting = runs.unstarted ? say("text_unbegun") : say("text_welcome");
    const welcome = runs.tutorial ? say("text_tutorial") : greeting;
    this.add(null, [welcome, ...messages, ...(briefing ?? [])].map(plain));
    play.setMessage(null);
    this.look();
  }

  look(): void {
    this.runCommand("", null);
  }

  send(line: string): void {
    const { depth } = this.view;
    this.history.add(line);
    if (this.runs.tutorial && line.trim().toLowerCase() === say("skip").toLowerCase()) {
      this.add(line.trim(), [plain(say("text_tutorial_over"))]);
      this.runs.endTutorial();
      return;
    }
    this.runCommand(line, line.trim() || null);
    if (depth === 1 && this.view.depth === 2) requestPersistentStorage();
  }

  private runCommand(line: string, typed: string | null): void {
    const reply = this.runs.play.runCommand(line);
    const { unstarted } = this.runs;
    if (reply && "events" in reply && typed !== null) this.host.played(reply.events);
    if (reply && "code" in reply) {
      if (reply.code === "not_over" && unstarted) this.requestNewRun(line, unstarted.save);
      else this.add(typed, [plain(reply.message)]);
    } else if (reply && this.runs.tutorial && this.view.ending) {
      // The core's own ending text describes a real run, so the tutorial leaves it out.
      const deathLines = this.view.ending.blow?.lines.map(({ text }) => text);
      this.add(typed, (deathLines ?? [say("text_tutorial_over")]).map(plain));
      this.runs.handleTutorialEnding();
    } else if (reply) {
      const status = textOf(reply.prompt);
      this.add(
        typed,
        reply.lines,
        status === textOf(this.prompt) ? null : status,
        this.guidance(typed),
      );
      this.prompt = reply.prompt;
      if (reply.request) this.handleRequest(reply.request);
    }
    this.host.changed();
  }

  /**
   * The core accepts `new`, `daily` and `vows` only after an ending, so they go to an abandoned
   * copy.
   */
  private requestNewRun(line: string, save: string): void {
    const ended = load_run(save);
    step(ended, { type: "abandon" });
    this.saves.shareProfile(ended);
    try {
      const { request } = command(ended, line);
      this.add(line.trim(), []);
      if (request) this.handleRequest(request);
    } catch (error) {
      if (errorCode(error) === null) throw error;
      this.add(line.trim(), [plain(errorMessage(error))]);
    }
    ended.free();
  }

  /**
   * Returns a lesson if it is new or the player is looking round, or else a tip after a command.
   */
  private guidance(typed: string | null): string | null {
    const { view } = this;
    const { tips } = this.notices;
    const { tutorial, wantsTips } = this.runs;
    tutorial?.update(view);
    const guidance = tutorial?.lesson ?? (wantsTips && typed !== null ? tips.takeNext(view) : null);
    const line = guidance && textModeLine(guidance);
    const isRepeat = typed !== null && line === this.lastLesson;
    this.lastLesson = line;
    return isRepeat ? null : line;
  }

  private handleRequest(request: Request): void {
    if (request.type === "quit") this.add(null, [plain(say("text_quit"))]);
    else if (request.type === "new_run")
      this.runs.startNext(() => runFromLink({ ...request, depth: null }));
    else this.host.openPanel(request);
  }

  private add(
    typed: string | null,
    lines: TextLine[],
    status: string | null = null,
    guidance: string | null = null,
  ): void {
    const exchange = { id: this.nextId++, typed, lines, status, guidance };
    this.exchanges = [...this.exchanges, exchange].slice(-EXCHANGES_KEPT);
  }
}
