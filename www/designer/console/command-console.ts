import { errorMessage } from "../../core/errors.ts";
import type { Point } from "../../map/drawing/shapes.ts";
import type { Catalogue } from "../core/catalogue.ts";
import { say } from "../designer-content.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { CommandLine, UsageError } from "./command-line.ts";
import { COMMANDS } from "./commands.ts";

const MAX_ENTRIES = 100;
const NAMES = [...Object.keys(COMMANDS), "undo", "redo", "help"];

/** What the console needs from the editor. */
export interface ConsoleHost {
  readonly sheet: Sheet;
  readonly catalogue: Catalogue;
  editOrThrow(edited: Sheet): void;
  undoOrRedo(direction: "undo" | "redo"): boolean;
  select(tile: Point | null): void;
  onChange(): void;
}

export interface ConsoleEntry {
  number: number;
  line: string;
  answer: string;
  refused: boolean;
}

/** The console's state: the text being typed, and the log of earlier commands and their answers. */
export class CommandConsole {
  isOpen = false;
  input = "";
  entries: ConsoleEntry[] = [];
  private count = 0;
  /** How many lines back the arrow keys have gone. */
  private recalled = 0;

  constructor(private readonly editor: ConsoleHost) {}

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.editor.select(null);
  }

  /** Adds a tapped tile's coordinates to the input. */
  insertTile(tile: Point): void {
    this.input = `${this.input.trimEnd() || "@look"} ${tile.x} ${tile.y} `;
    this.editor.select(tile);
  }

  setInput(text: string): void {
    this.input = text;
    this.editor.onChange();
  }

  recallLine(by: 1 | -1): void {
    this.recalled = Math.max(0, Math.min(this.entries.length, this.recalled + by));
    this.setInput(this.entries[this.entries.length - this.recalled]?.line ?? "");
  }

  /** Runs each line in turn. The first to be refused stays in the box, with those after it. */
  submit(): void {
    const lines = this.input.split("\n").filter((line) => line.trim());
    const refused = lines.findIndex((line) => !this.run(line.trim()));
    this.input = refused < 0 ? "" : lines.slice(refused).join("\n");
    this.recalled = 0;
    this.editor.select(null);
  }

  private run(line: string): boolean {
    const entry = { number: this.count++, line, answer: "", refused: false };
    try {
      entry.answer = this.execute(new CommandLine(line));
    } catch (error) {
      entry.answer = errorMessage(error);
      entry.refused = true;
    }
    this.entries = [...this.entries.slice(1 - MAX_ENTRIES), entry];
    return !entry.refused;
  }

  private execute(line: CommandLine): string {
    const { editor } = this;
    const name = commandNamed(line.word());
    if (name === "help")
      return (line.isAtEnd ? NAMES : [commandNamed(line.word())]).map(usageOf).join("\n");
    if (name === "undo" || name === "redo")
      return editor.undoOrRedo(name) ? say("done") : say("no_change");
    try {
      const outcome = COMMANDS[name]?.(line, editor.sheet, editor.catalogue);
      if (outcome === undefined || !line.isAtEnd) throw new UsageError();
      if (typeof outcome === "string") return outcome;
      const [edited, report] = Array.isArray(outcome) ? outcome : [outcome, say("done")];
      if (deepEqual(edited, editor.sheet)) return say("no_change");
      editor.editOrThrow(edited);
      return report;
    } catch (error) {
      throw error instanceof UsageError
        ? new Error(say("try_form", { form: usageOf(name) }))
        : error;
    }
  }
}

function commandNamed(word: string): string {
  const name = word.replace(/^@/, "").toLowerCase();
  if (!NAMES.includes(name)) throw new Error(say("no_such_command", { name: word }));
  return name;
}

function usageOf(name: string): string {
  return say(`form_${name}`);
}
