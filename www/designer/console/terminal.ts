import { errorMessage } from "../../core/errors.ts";
import type { Point } from "../../map/drawing/shapes.ts";
import { say } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { isSame } from "../sheet/shape.ts";
import { COMMANDS } from "./commands.ts";
import { Line, Misspelt } from "./line.ts";

const MOST_EXCHANGES = 100;
const NAMES = [...Object.keys(COMMANDS), "undo", "redo", "help"];

export interface Exchange {
  number: number;
  line: string;
  answer: string;
  refused: boolean;
}

/** The console: what has been typed, and what came of it. */
export class Terminal {
  isOpen = false;
  typed = "";
  exchanges: Exchange[] = [];
  private count = 0;
  /** How many lines back the arrow keys have gone. */
  private recalled = 0;

  constructor(private readonly desk: Desk) {}

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.desk.select(null);
  }

  /** A tap on the sheet writes its tile. */
  quote(tile: Point): void {
    this.typed = `${this.typed.trimEnd() || "@look"} ${tile.x} ${tile.y} `;
    this.desk.select(tile);
  }

  type(text: string): void {
    this.typed = text;
    this.desk.onChange();
  }

  recall(by: 1 | -1): void {
    this.recalled = Math.max(0, Math.min(this.exchanges.length, this.recalled + by));
    this.type(this.exchanges[this.exchanges.length - this.recalled]?.line ?? "");
  }

  /** Runs each line in turn. The first to be refused stays in the box, with those after it. */
  submit(): void {
    const lines = this.typed.split("\n").filter((line) => line.trim());
    const refused = lines.findIndex((line) => !this.run(line.trim()));
    this.typed = refused < 0 ? "" : lines.slice(refused).join("\n");
    this.recalled = 0;
    this.desk.select(null);
  }

  private run(line: string): boolean {
    const exchange = { number: this.count++, line, answer: "", refused: false };
    try {
      exchange.answer = this.answer(new Line(line));
    } catch (error) {
      exchange.answer = errorMessage(error);
      exchange.refused = true;
    }
    this.exchanges = [...this.exchanges.slice(1 - MOST_EXCHANGES), exchange];
    return !exchange.refused;
  }

  private answer(line: Line): string {
    const { desk } = this;
    const name = commandNamed(line.word());
    if (name === "help")
      return (line.isDone ? NAMES : [commandNamed(line.word())]).map(formOf).join("\n");
    if (name === "undo" || name === "redo")
      return desk.retrace(name) ? say("done") : say("no_change");
    try {
      const outcome = COMMANDS[name]?.(line, desk.sheet, desk.catalogue);
      if (outcome === undefined || !line.isDone) throw new Misspelt();
      if (typeof outcome === "string") return outcome;
      const [edited, report] = Array.isArray(outcome) ? outcome : [outcome, say("done")];
      if (isSame(edited, desk.sheet)) return say("no_change");
      desk.editOrThrow(edited);
      return report;
    } catch (error) {
      throw error instanceof Misspelt ? new Error(say("try_form", { form: formOf(name) })) : error;
    }
  }
}

function commandNamed(word: string): string {
  const name = word.replace(/^@/, "").toLowerCase();
  if (!NAMES.includes(name)) throw new Error(say("no_such_command", { name: word }));
  return name;
}

function formOf(name: string): string {
  return say(`form_${name}`);
}
