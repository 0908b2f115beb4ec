import { command, load_run, type Request, type Span, step, type TextLine } from "../core.ts";
import type { Game } from "../game/game.ts";
import { runOf } from "../game/link.ts";
import { codeOf, sentenceOf } from "../game/refusal.ts";
import { askToPersist } from "../game/saves.ts";
import { inWords } from "../guidance/counsel.ts";
import { say } from "../page-content.ts";
import { Recall } from "./recall.ts";

const EXCHANGES_KEPT = 150;

/** A line that was typed, if one was, and the game's answer. */
export interface Exchange {
  id: number;
  typed: string | null;
  lines: TextLine[];
  /** The prompt, if this changed it. It is read aloud, since it holds health and stamina. */
  status: string | null;
  /** The tutorial's line, or a tip. */
  counsel: string | null;
}

const plain = (text: string): TextLine => ({ text, colour: null, map: false });
const wordsOf = (spans: Span[]): string => spans.map(({ text }) => text).join("");

/** One profile's conversation with the game in text mode. */
export class Transcript {
  exchanges: Exchange[] = [];
  prompt: Span[] = [];
  readonly recall = new Recall();
  private made = 0;
  private lastLesson: string | null = null;

  constructor(private readonly game: Game) {}

  /** Called once the live region is on the page, since only what is added to it is read aloud. */
  open(): void {
    const { briefing, play, runs } = this.game;
    const news = play.remark === null ? [] : [play.remark];
    const greeting = runs.unbegun ? say("text_unbegun") : say("text_welcome");
    const welcome = runs.tutorial ? say("text_tutorial") : greeting;
    this.add(null, [welcome, ...news, ...(briefing ?? [])].map(plain));
    play.dismiss();
    this.look();
  }

  look(): void {
    this.play("", null);
  }

  send(line: string): void {
    const { depth } = this.game.view;
    this.recall.keep(line);
    if (this.game.runs.tutorial && line.trim().toLowerCase() === say("skip").toLowerCase()) {
      this.add(line.trim(), [plain(say("text_tutorial_over"))]);
      this.game.runs.endTutorial();
      return;
    }
    this.play(line, line.trim() || null);
    if (depth === 1 && this.game.view.depth === 2) askToPersist();
  }

  private play(line: string, typed: string | null): void {
    const reply = this.game.play.type(line);
    const { unbegun } = this.game.runs;
    if (reply && "code" in reply) {
      if (reply.code === "not_over" && unbegun) this.askForAnother(line, unbegun.save);
      else this.add(typed, [plain(reply.sentence)]);
    } else if (reply && this.game.runs.tutorial && this.game.view.ending) {
      // The core's last words would speak of a run that counts.
      const fall = this.game.view.ending.blow?.lines.map(({ text }) => text);
      this.add(typed, (fall ?? [say("text_tutorial_over")]).map(plain));
      this.game.runs.concludeTutorial();
    } else if (reply) {
      const status = wordsOf(reply.prompt);
      this.add(
        typed,
        reply.lines,
        status === wordsOf(this.prompt) ? null : status,
        this.counsel(typed),
      );
      this.prompt = reply.prompt;
      if (reply.request) this.grant(reply.request);
    }
    this.game.changed();
  }

  /** The core takes `new`, `daily` and `vows` only after an ending, so an ended copy is asked. */
  private askForAnother(line: string, save: string): void {
    const ended = load_run(save);
    step(ended, { type: "abandon" });
    this.game.saves.shareProfile(ended);
    try {
      const { request } = command(ended, line);
      this.add(line.trim(), []);
      if (request) this.grant(request);
    } catch (error) {
      if (codeOf(error) === null) throw error;
      this.add(line.trim(), [plain(sentenceOf(error))]);
    }
    ended.free();
  }

  /** A lesson is told when it is new or the player looks round, and a tip only after a command. */
  private counsel(typed: string | null): string | null {
    const { tips, view, wantsTips } = this.game;
    const { tutorial } = this.game.runs;
    tutorial?.follow(view);
    const counsel = tutorial?.lesson ?? (wantsTips && typed !== null ? tips.take(view) : null);
    const words = counsel && inWords(counsel);
    const isRepeat = typed !== null && words === this.lastLesson;
    this.lastLesson = words;
    return isRepeat ? null : words;
  }

  private grant(request: Request): void {
    const { game } = this;
    if (request.type === "quit") this.add(null, [plain(say("text_quit"))]);
    else if (request.type === "new_run")
      game.runs.startNext(() => runOf({ ...request, depth: null }));
    else game.open(request);
  }

  private add(
    typed: string | null,
    lines: TextLine[],
    status: string | null = null,
    counsel: string | null = null,
  ): void {
    const exchange = { id: this.made++, typed, lines, status, counsel };
    this.exchanges = [...this.exchanges, exchange].slice(-EXCHANGES_KEPT);
  }
}
