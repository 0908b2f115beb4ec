import { contains, type Point } from "../../map/drawing/shapes.ts";
import { say } from "../designer-content.ts";
import { comparable } from "../sheet/names.ts";
import { boundsOf, type Sheet } from "../sheet/sheet.ts";

/** The line does not have the command's form. The console answers with the form. */
export class Misspelt extends Error {}

/** Case and the marks that join words do not matter in a name. */
export function plainName(name: string): string {
  return comparable(name)
    .toLowerCase()
    .replace(/[\s_'-]/g, "");
}

/** A command's words, taken from the front. Each method throws if it does not find what it wants. */
export class Line {
  private rest: string;

  constructor(text: string) {
    this.rest = text.trim();
  }

  get isDone(): boolean {
    return this.rest === "";
  }

  /** One word, or several in quotes. A phone's keyboard curls them. */
  word(): string {
    const [all, quoted, bare] = /^(?:["“”]([^"“”]*)["“”]|(\S+))\s*/.exec(this.rest) ?? [];
    if (!all) throw new Misspelt();
    this.rest = this.rest.slice(all.length);
    return quoted ?? bare ?? "";
  }

  /** Takes the next word only if it is one of these. */
  maybe<T extends string>(choices: readonly T[]): T | undefined {
    const next = /^\S*/.exec(this.rest)?.[0].toLowerCase();
    const choice = choices.find((one) => one === next);
    if (choice) this.word();
    return choice;
  }

  oneOf<T extends string>(choices: readonly T[]): T {
    const choice = this.maybe(choices);
    if (!choice) throw new Misspelt();
    return choice;
  }

  number(low: number, high: number): number {
    const value = this.whole();
    if (value < low || value > high) throw new Error(say("out_of_range", { value, low, high }));
    return value;
  }

  /** `3 4` or `3,4`. */
  tile(sheet: Sheet): Point {
    const tile = { x: this.whole(), y: this.whole() };
    const bounds = boundsOf(sheet);
    if (contains(bounds, tile)) return tile;
    throw new Error(say("no_such_tile", { ...tile, width: bounds.right, height: bounds.bottom }));
  }

  /** Two tiles, or one that stands for both. */
  corners(sheet: Sheet): [Point, Point] {
    const from = this.tile(sheet);
    return [from, /^-?\d/.test(this.rest) ? this.tile(sheet) : from];
  }

  remainder(): string {
    const { rest } = this;
    this.rest = "";
    return /^["“”][^"“”]*["“”]$/.test(rest) ? rest.slice(1, -1) : rest;
  }

  private whole(): number {
    const [all, digits] = /^(-?\d{1,9})(?:\s*,\s*|\s+|$)/.exec(this.rest) ?? [];
    if (!all) throw new Misspelt();
    this.rest = this.rest.slice(all.length);
    return Number(digits);
  }
}
