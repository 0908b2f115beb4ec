import { placedAt, type Sheet } from "./sheet.ts";

const MAX_STEPS = 200;

/**
 * One sheet's undo and redo stacks. Versions share their unchanged parts, so whole sheets are kept.
 */
export class UndoHistory {
  readonly past: Sheet[] = [];
  readonly future: Sheet[] = [];
  private mergeKey: string | null = null;

  /**
   * Consecutive edits with the same `mergeKey`, such as the letters of a name, are one undo step.
   */
  record(before: Sheet, mergeKey: string | null = null): void {
    if (mergeKey === null || mergeKey !== this.mergeKey) this.past.push(before);
    if (this.past.length > MAX_STEPS) this.past.shift();
    this.mergeKey = mergeKey;
    this.future.length = 0;
  }

  undo(now: Sheet): Sheet | null {
    return this.step(this.past, this.future, now);
  }

  redo(now: Sheet): Sheet | null {
    return this.step(this.future, this.past, now);
  }

  private step(from: Sheet[], to: Sheet[], now: Sheet): Sheet | null {
    const restored = from.pop();
    if (!restored) return null;
    to.push(now);
    this.mergeKey = null;
    // Undo leaves the sheet's dungeon and floor number alone, because they involve the other
    // floors.
    return placedAt(restored, now);
  }
}
