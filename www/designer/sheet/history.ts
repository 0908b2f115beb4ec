import { placedAt, type Sheet } from "./sheet.ts";

const MOST_STEPS = 200;

/** One sheet's undo and redo. Versions share what they have in common, so whole ones are kept. */
export class History {
  readonly past: Sheet[] = [];
  readonly future: Sheet[] = [];
  private topic: string | null = null;

  /** Edits in a row on one `topic`, such as the letters of a name, are a single step. */
  record(before: Sheet, topic: string | null = null): void {
    if (topic === null || topic !== this.topic) this.past.push(before);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.topic = topic;
    this.future.length = 0;
  }

  undo(now: Sheet): Sheet | null {
    return this.travel(this.past, this.future, now);
  }

  redo(now: Sheet): Sheet | null {
    return this.travel(this.future, this.past, now);
  }

  private travel(from: Sheet[], to: Sheet[], now: Sheet): Sheet | null {
    const then = from.pop();
    if (!then) return null;
    to.push(now);
    this.topic = null;
    // A sheet's place in its dungeon involves the other floors, and is not this history's to change.
    return placedAt(then, now);
  }
}
