import words from "virtual:page/designer";
import outlines from "virtual:page/designer-symbols";

/** A sentence of content/page/designer.toml, with its `{blanks}` filled in. */
export function say(name: string, blanks: Record<string, string | number> = {}): string {
  return (words[name] ?? name).replace(/\{(\w+)\}/g, (_, blank: string) => `${blanks[blank]}`);
}

/** For a name that is built from the core's data, and may have no sentence. */
export function sayIfKnown(name: string): string | undefined {
  return words[name];
}

/** An outline of content/page/designer-symbols.toml. */
export function symbol(name: string): string {
  return outlines[name] ?? "";
}
