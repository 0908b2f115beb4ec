// Looks up the page's own words and icons, which are in content/page/.

import figures from "virtual:page/figures";
import words from "virtual:page/words";
import type { Figure } from "./core/api.ts";

/** A sentence of content/page/words.toml, with its `{blanks}` filled in. */
export function say(name: string, blanks: Record<string, string | number> = {}): string {
  return (words[name] ?? name).replace(/\{(\w+)\}/g, (_, blank: string) => `${blanks[blank]}`);
}

/** A figure of content/page/figures.toml. */
export function figure(name: string): Figure {
  const found = figures[name];
  if (!found) throw new Error(`The page has no figure named "${name}".`);
  return found;
}
