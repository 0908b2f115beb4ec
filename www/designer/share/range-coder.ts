// A binary range coder, which spends a fraction of a bit on an answer that was expected. It is part
// of the link format: every step is exact in a double, and none may change within a version.

const SCALE = 2 ** 16;
const TOP_BYTE = 2 ** 24;

/**
 * Encoding and decoding make the same calls, so that a format is described once. The encoder stores
 * the value that it is given and returns it. The decoder ignores that value, and returns what was
 * stored.
 */
export abstract class Coder {
  protected low = 0;
  protected high = 2 ** 32 - 1;
  private readonly counts = new Map<number, { yes: number; all: number }>();

  /** Codes a boolean that is likely to match the earlier ones in the same `context`. */
  flag(context: number, value: boolean): boolean {
    const tally = this.counts.get(context) ?? { yes: 0, all: 0 };
    this.counts.set(context, tally);
    const answer = this.bit(3 * tally.yes + 1, 3 * tally.all + 2, value);
    tally.all++;
    if (answer) tally.yes++;
    return answer;
  }

  /** Codes an integer below `count`, where each is equally likely. */
  choice(count: number, value: number): number {
    let [least, size] = [0, count];
    while (size > 1) {
      const half = Math.floor(size / 2);
      if (this.bit(half, size, value < least + half)) size = half;
      else [least, size] = [least + half, size - half];
    }
    return least;
  }

  /** Whether the answer lies at or below `middle`. */
  protected abstract answer(middle: number, value: boolean): boolean;

  /** Called with each byte that no later answer can change. */
  protected abstract shiftByte(byte: number): void;

  private bit(chances: number, outOf: number, value: boolean): boolean {
    const share = Math.max(1, Math.floor((chances * SCALE) / outOf));
    const middle = this.low + Math.floor(((this.high - this.low) * share) / SCALE);
    const answer = this.answer(middle, value);
    if (answer) this.high = middle;
    else this.low = middle + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      this.shiftByte(this.low >>> 24);
      this.low = (this.low % TOP_BYTE) * 256;
      this.high = (this.high % TOP_BYTE) * 256 + 255;
    }
    return answer;
  }
}

export class Encoder extends Coder {
  private readonly bytes: number[] = [];

  /**
   * The decoder reads zeros past the end, so one more byte is enough to land within the final
   * range.
   */
  finish(): Uint8Array {
    return Uint8Array.from([...this.bytes, this.high >>> 24]);
  }

  protected answer(_middle: number, value: boolean): boolean {
    return value;
  }

  protected shiftByte(byte: number): void {
    this.bytes.push(byte);
  }
}

export class Decoder extends Coder {
  private window = 0;
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {
    super();
    for (let count = 0; count < 4; count++) this.shiftByte();
  }

  protected answer(middle: number): boolean {
    return this.window <= middle;
  }

  protected shiftByte(): void {
    this.window = (this.window % TOP_BYTE) * 256 + (this.bytes[this.offset++] ?? 0);
  }
}
