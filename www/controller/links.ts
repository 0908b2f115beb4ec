// Reads and writes the links that name a run by its seed, depth and vows.

import { new_run, type Run, read, snapshot } from "../core/api.ts";
import { say } from "../page-content.ts";

/** The parameters of a link, not yet validated. */
export interface Link {
  seed: string | null;
  depth: string | null;
  vows?: string[];
}

export function shareLink(address: string, seed: string, vows: string[]): string {
  const query = new URLSearchParams({ seed });
  if (vows.length > 0) query.set("vows", vows.join(" "));
  // Chat apps drop punctuation from the end of a link and read `*` and `_` as emphasis,
  // so these are escaped.
  const escaped = `${query}`.replace(/[.*_]|-$/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${address}?${escaped}`;
}

export function readLink(query: string): Link | null {
  const values = new URLSearchParams(query);
  const link = { seed: values.get("seed"), depth: values.get("depth") };
  const vows = values
    .get("vows")
    ?.toLowerCase()
    .match(/[^\s,]+/g);
  if (vows) return { ...link, vows };
  return link.seed === null && link.depth === null ? null : link;
}

/** Throws an error with a message for the player if the link is invalid. */
export function runFromLink({ seed, depth, vows = [] }: Link): Run {
  if (depth !== null && !/^\d{1,4}$/.test(depth.trim())) {
    throw new Error(say("bad_depth", { depth: depth.slice(0, 20) }));
  }
  return new_run({
    vows,
    ...(seed?.trim() ? { seed } : {}),
    ...(depth === null ? {} : { depth: Number(depth) }),
  });
}

/**
 * Whether `saved` is unfinished and has the same seed and vows as `linked`.
 * Practice runs never match.
 */
export function isSameRunInProgress(linked: Run, saved: Run): boolean {
  const identity = (run: Run): string | null => {
    const [{ seed, practice, ending }, answer] = [snapshot(run), read(run, { type: "vows" })];
    const sworn = answer.type === "vows" ? answer.vows.filter((vow) => vow.sworn) : [];
    return practice || ending ? null : JSON.stringify([seed, sworn.map(({ id }) => id)]);
  };
  const wanted = identity(linked);
  return wanted !== null && wanted === identity(saved);
}
