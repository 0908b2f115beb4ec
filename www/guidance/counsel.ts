import type { Pos } from "../core.ts";

/** One line of teaching: an entry of content/page/lessons.toml or tips.toml. */
export interface Counsel {
  line: string;
  /** What text mode says instead. */
  typed?: string;
  heading?: string;
  /** The key of a button to light. */
  button?: string;
  /** A tile to point out. */
  tile?: Pos | undefined;
}

export function inWords({ heading, line, typed = line }: Counsel): string {
  return heading ? `${heading}. ${typed}` : typed;
}
