// Looks up the designer's messages and icons, which are in content/page/.

import words from "virtual:page/designer";
import outlines from "virtual:page/designer-symbols";

/** Returns a message from content/page/designer.toml, with its `{blanks}` filled in. */
export function say(name: string, blanks: Record<string, string | number> = {}): string {
  return (words[name] ?? name).replace(/\{(\w+)\}/g, (_, blank: string) => `${blanks[blank]}`);
}

/** Looks up a message whose name is built from the core's data, and so may not exist. */
export function sayIfKnown(name: string): string | undefined {
  return words[name];
}

/** Returns an icon's SVG path from content/page/designer-symbols.toml. */
export function symbol(name: string): string {
  return outlines[name] ?? "";
}
