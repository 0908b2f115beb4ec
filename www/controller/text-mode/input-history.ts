const LINES_KEPT = 100;

/** The lines typed so far, for the arrow keys to walk through. */
export class InputHistory {
  private lines: string[] = [];
  /** How many lines back the input is. At 0 it holds the line being typed. */
  private back = 0;
  private draft = "";

  add(line: string): void {
    this.back = 0;
    if (!line.trim() || line === this.lines.at(-1)) return;
    this.lines = [...this.lines, line].slice(-LINES_KEPT);
  }

  /**
   * Moves `steps` further back, and returns the text that should replace `current` in the input.
   */
  go(steps: number, current: string): string {
    if (this.back === 0) this.draft = current;
    this.back = Math.max(0, Math.min(this.lines.length, this.back + steps));
    return this.lines[this.lines.length - this.back] ?? this.draft;
  }
}
