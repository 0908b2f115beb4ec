import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "smol-toml";
import type { Plugin } from "vite";

const PREFIX = "virtual:page/";

/** The modules that look up a table's entry by name, and the table that each function reads. */
const LOOKUPS: [imported: RegExp, tables: Record<string, string>][] = [
  [/\/page-content(\.ts)?"/, { say: "words", figure: "figures" }],
  [/\/designer-content(\.ts)?"/, { say: "designer", symbol: "designer-symbols" }],
  [/"virtual:page\/lessons"/, { lesson: "lessons" }],
  [/"virtual:page\/tips"/, { tip: "tips" }],
];

/** This table's icons are served as SVG paths, which keeps them out of the game's icon modules. */
const SYMBOLS = "designer-symbols";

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
      const entries = table === SYMBOLS ? outlines(read(table)) : read(table);
      return `export default ${JSON.stringify(entries)};`;
    },
    transform(code, id) {
      if (!/\.tsx?$/.test(id)) return null;
      const [, tables = {}] = LOOKUPS.find(([imported]) => imported.test(code)) ?? [];
      for (const [lookup, table] of Object.entries(tables)) {
        const entries = read(table);
        for (const [, name = ""] of code.matchAll(new RegExp(`\\b${lookup}\\("(\\w+)"`, "g"))) {
          if (!(name in entries)) this.error(`content/page/${table}.toml has no "${name}".`);
        }
      }
      return null;
    },
  };
}

function outlines(symbols: object): Record<string, string> {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  return Object.fromEntries(
    Object.entries(symbols).map(([name, icon]) => {
      if (/^M\d/.test(icon)) return [name, icon];
      const body: string | undefined = icons[icon]?.body;
      if (!body) throw new Error(`content/page/${SYMBOLS}.toml: there is no icon named "${icon}".`);
      return [name, [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("M0 0")];
    }),
  );
}
