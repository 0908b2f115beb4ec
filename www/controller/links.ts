// Reads and writes the links that name a run by its seed, depth, vows and setting.

import { new_run, type Run, read, snapshot } from "../core/api.ts";
import { say } from "../page-content.ts";

/** The parameters of a link, not yet validated. */
export interface Link {
  seed: string | null;
  depth: string | null;
  vows?: string[];
  gentle?: boolean;
}

/** What makes one run the same as another. */
export interface RunIdentity {
  seed: string;
  vows: string[];
  gentle: boolean;
}

export function shareLink(address: string, { seed, vows, gentle }: RunIdentity): string {
  const query = new URLSearchParams({ seed });
  if (vows.length > 0) query.set("vows", vows.join(" "));
  if (gentle) query.set("gentle", "1");
  // Chat apps drop punctuation from the end of a link and read `*` and `_` as emphasis,
  // so these are escaped.
  const escaped = `${query}`.replace(/[.*_]|-$/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${address}?${escaped}`;
}

/** Reads `gentle` from an address or an attribute. It is on unless it is absent or says no. */
export function isGentle(value: string | null): boolean {
  return value !== null && !/^(0|false|no|off)$/i.test(value.trim());
}

/** Returns null if the query names no run. `gentle` alone names none, and only sets the switch. */
export function readLink(query: string): Link | null {
  const values = new URLSearchParams(query);
  const link: Link = { seed: values.get("seed"), depth: values.get("depth") };
  if (isGentle(values.get("gentle"))) link.gentle = true;
  const vows = values
    .get("vows")
    ?.toLowerCase()
    .match(/[^\s,]+/g);
  if (vows) return { ...link, vows };
  return link.seed === null && link.depth === null ? null : link;
}

/** Throws an error with a message for the player if the link is invalid. */
export function runFromLink({ seed, depth, vows = [], gentle = false }: Link): Run {
  if (depth !== null && !/^\d{1,4}$/.test(depth.trim())) {
    throw new Error(say("bad_depth", { depth: depth.slice(0, 20) }));
  }
  return new_run({
    vows,
    gentle,
    ...(seed?.trim() ? { seed } : {}),
    ...(depth === null ? {} : { depth: Number(depth) }),
  });
}

/**
 * Whether `saved` is unfinished and has the same seed, vows and setting as `linked`.
 * Practice runs never match.
 */
export function isSameRunInProgress(linked: Run, saved: Run): boolean {
  const identity = (run: Run): string | null => {
    const [{ seed, gentle, practice, ending }, answer] = [
      snapshot(run),
      read(run, { type: "vows" }),
    ];
    const sworn = answer.type === "vows" ? answer.vows.filter((vow) => vow.sworn) : [];
    return practice || ending ? null : JSON.stringify([seed, gentle, sworn.map(({ id }) => id)]);
  };
  const wanted = identity(linked);
  return wanted !== null && wanted === identity(saved);
}
