import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import type { Plugin } from "vite";

const PREFIX = "virtual:page/";

/** The functions that look up a table's entry by name. */
const LOOKUPS: Record<string, string> = { say: "words", figure: "figures" };

/**
 * Serves `folder/NAME.toml` as `virtual:page/NAME`, and fails the build when the page asks for a
 * sentence or a figure that is not there.
 */
export function pageContent(folder: string): Plugin {
  const file = (table: string): string => join(folder, `${table}.toml`);
  const read = (table: string): object => parse(readFileSync(file(table), "utf8"));
  return {
    name: "page-content",
    enforce: "pre",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const table = id.slice(PREFIX.length + 1);
      this.addWatchFile(file(table));
      return `export default ${JSON.stringify(read(table))};`;
    },
    transform(code, id) {
      if (!/\.tsx?$/.test(id) || !/\/page-content(\.ts)?"/.test(code)) return null;
      for (const [lookup, table] of Object.entries(LOOKUPS)) {
        const entries = read(table);
        for (const [, name = ""] of code.matchAll(new RegExp(`\\b${lookup}\\("(\\w+)"`, "g"))) {
          if (!(name in entries)) this.error(`content/page/${table}.toml has no "${name}".`);
        }
      }
      return null;
    },
  };
}
