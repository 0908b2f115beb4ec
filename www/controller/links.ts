// Reads and writes the links that name a run by its seed, depth, origin, length, vows and setting.

import { new_run, type Run, read, snapshot } from "../core/api.ts";
import { say } from "../page-content.ts";

/** The parameters of a link, not yet validated. */
export interface Link {
  seed: string | null;
  depth: string | null;
  vows?: string[];
  gentle?: boolean;
  origin?: string | null;
  /** It is text if the address says neither yes nor no. */
  short?: boolean | string;
}

/** What makes one run the same as another. */
export interface RunIdentity {
  seed: string;
  vows: string[];
  gentle: boolean;
  origin: string;
  short: boolean;
}

const [YES, NO] = [/^(|1|true|yes|on|short)$/i, /^(0|false|no|off)$/i];
/** No more of a bad value than this is quoted back to the player. */
const QUOTED_LENGTH = 30;

export function shareLink(address: string, run: RunIdentity): string {
  const { seed, origin, short, vows, gentle } = run;
  const query = new URLSearchParams({ seed, origin });
  if (short) query.set("short", "1");
  if (vows.length > 0) query.set("vows", vows.join(" "));
  if (gentle) query.set("gentle", "1");
  // Chat apps drop punctuation from the end of a link and read `*` and `_` as emphasis,
  // so these are escaped.
  const escaped = `${query}`.replace(/[.*_]|-$/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${address}?${escaped}`;
}

/** Reads `gentle` from an address or an attribute. It is on unless it is absent or says no. */
export function isGentle(value: string | null): boolean {
  return value !== null && !NO.test(value.trim());
}

/** Returns null if the query names no run. `gentle` alone names none, and only sets the switch. */
export function readLink(query: string | Record<string, string>): Link | null {
  const values = new URLSearchParams(query);
  const link: Link = { seed: values.get("seed"), depth: values.get("depth") };
  if (isGentle(values.get("gentle"))) link.gentle = true;
  const vows = values
    .get("vows")
    ?.toLowerCase()
    .match(/[^\s,]+/g);
  if (vows) link.vows = vows;
  const origin = values.get("origin")?.trim().toLowerCase();
  if (origin) link.origin = origin.slice(0, QUOTED_LENGTH);
  const short = values.get("short")?.trim();
  if (short !== undefined && !NO.test(short)) link.short = YES.test(short) || short;
  const namesRun = link.seed !== null || link.depth !== null || vows || origin || link.short;
  return namesRun ? link : null;
}

/** Throws an error with a message for the player if the link is invalid. */
export function runFromLink(link: Link): Run {
  const { seed, depth, origin, vows = [], gentle = false, short = false } = link;
  if (depth !== null && !/^\d{1,4}$/.test(depth.trim())) {
    throw new Error(say("bad_depth", { depth: depth.slice(0, QUOTED_LENGTH) }));
  }
  if (typeof short === "string") {
    throw new Error(say("bad_short", { short: short.slice(0, QUOTED_LENGTH) }));
  }
  return new_run({
    vows,
    gentle,
    short,
    ...(origin ? { origin } : {}),
    ...(seed?.trim() ? { seed } : {}),
    ...(depth === null ? {} : { depth: Number(depth) }),
  });
}

/**
 * Whether `saved` is unfinished and has the same `RunIdentity` as `linked`.
 * Practice runs never match.
 */
export function isSameRunInProgress(linked: Run, saved: Run): boolean {
  const identity = (run: Run): string | null => {
    const [{ seed, gentle, origin, short, practice, ending }, answer] = [
      snapshot(run),
      read(run, { type: "vows" }),
    ];
    const sworn = answer.type === "vows" ? answer.vows.filter((vow) => vow.sworn) : [];
    const vows = sworn.map(({ id }) => id);
    return practice || ending ? null : JSON.stringify([seed, gentle, origin, short, vows]);
  };
  const wanted = identity(linked);
  return wanted !== null && wanted === identity(saved);
}
