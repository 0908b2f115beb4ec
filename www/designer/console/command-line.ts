import { contains, type Point } from "../../map/drawing/shapes.ts";
import { say } from "../designer-content.ts";
import { comparable } from "../sheet/names.ts";
import { boundsOf, type Sheet } from "../sheet/sheet.ts";

/** Thrown when a line does not fit its command. The console answers with the command's usage. */
export class UsageError extends Error {}

/** Normalises a name for matching, so that case, spaces, `_`, `-` and `'` do not matter. */
export function plainName(name: string): string {
  return comparable(name)
    .toLowerCase()
    .replace(/[\s_'-]/g, "");
}

/** Reads a command's arguments from left to right. A method throws if its argument is not there. */
export class CommandLine {
  private rest: string;

  constructor(text: string) {
    this.rest = text.trim();
  }

  get isAtEnd(): boolean {
    return this.rest === "";
  }

  /** Reads one word, or several in quotes. Curly quotes count, since phone keyboards type them. */
  word(): string {
    const [all, quoted, bare] = /^(?:["“”]([^"“”]*)["“”]|(\S+))\s*/.exec(this.rest) ?? [];
    if (!all) throw new UsageError();
    this.rest = this.rest.slice(all.length);
    return quoted ?? bare ?? "";
  }

  /** Takes the next word only if it is one of these. */
  optional<T extends string>(choices: readonly T[]): T | undefined {
    const next = /^\S*/.exec(this.rest)?.[0].toLowerCase();
    const choice = choices.find((one) => one === next);
    if (choice) this.word();
    return choice;
  }

  oneOf<T extends string>(choices: readonly T[]): T {
    const choice = this.optional(choices);
    if (!choice) throw new UsageError();
    return choice;
  }

  number(low: number, high: number): number {
    const value = this.integer();
    if (value < low || value > high) throw new Error(say("out_of_range", { value, low, high }));
    return value;
  }

  /** Reads a tile, written `3 4` or `3,4`. */
  tile(sheet: Sheet): Point {
    const tile = { x: this.integer(), y: this.integer() };
    const bounds = boundsOf(sheet);
    if (contains(bounds, tile)) return tile;
    throw new Error(say("no_such_tile", { ...tile, width: bounds.right, height: bounds.bottom }));
  }

  /** Reads two corners, or one tile that stands for both. */
  corners(sheet: Sheet): [Point, Point] {
    const from = this.tile(sheet);
    return [from, /^-?\d/.test(this.rest) ? this.tile(sheet) : from];
  }

  remainder(): string {
    const { rest } = this;
    this.rest = "";
    return /^["“”][^"“”]*["“”]$/.test(rest) ? rest.slice(1, -1) : rest;
  }

  private integer(): number {
    const [all, digits] = /^(-?\d{1,9})(?:\s*,\s*|\s+|$)/.exec(this.rest) ?? [];
    if (!all) throw new UsageError();
    this.rest = this.rest.slice(all.length);
    return Number(digits);
  }
}
