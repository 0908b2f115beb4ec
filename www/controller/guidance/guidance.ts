import type { Pos } from "../../core/api.ts";

/** A tutorial lesson or a tip: one entry of content/page/lessons.toml or tips.toml. */
export interface Guidance {
  line: string;
  /** The line that text mode shows instead. */
  typed?: string;
  heading?: string;
  /** The keyboard shortcut of a button to highlight. */
  button?: string;
  /** A tile to point out. */
  tile?: Pos | undefined;
  /** A tile to point out once the button's move is being aimed. */
  target?: Pos;
}

export function textModeLine({ heading, line, typed = line }: Guidance): string {
  return heading ? `${heading}. ${typed}` : typed;
}
