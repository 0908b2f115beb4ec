import type { Pos } from "../../core/api.ts";

/** One line of teaching: an entry of content/page/lessons.toml or tips.toml. */
export interface Guidance {
  line: string;
  /** What text mode says instead. */
  typed?: string;
  heading?: string;
  /** The key of a button to light. */
  button?: string;
  /** A tile to point out. */
  tile?: Pos | undefined;
}

export function textModeLine({ heading, line, typed = line }: Guidance): string {
  return heading ? `${heading}. ${typed}` : typed;
}
