import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { optimize } from "svgo";
import type { Plugin } from "vite";

const MODULE = "virtual:icon-paths";

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

/** Serves the outline of every `icon = "…"` under `content`, and of no other icon. */
export function iconPaths(content: string): Plugin {
  return {
    name: "icon-paths",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const set: IconSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
      const paths: Record<string, string> = {};
      for (const file of readdirSync(content, { recursive: true, encoding: "utf8" }).sort()) {
        if (!file.endsWith(".toml")) continue;
        this.addWatchFile(join(content, file));
        const text = readFileSync(join(content, file), "utf8");
        for (const [, name = ""] of text.matchAll(/\bicon\s*=\s*"([^"]*)"/g)) {
          const icon = set.icons[name];
          if (!icon) return this.error(`content/${file}: game-icons has no icon named "${name}".`);
          paths[name] ??= shrink(icon.body);
        }
      }
      return `export default ${JSON.stringify(paths)};`;
    },
  };
}

/** Whole numbers on a 512 grid are finer than any figure is drawn. */
function shrink(body: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`;
  const { data } = optimize(svg, {
    plugins: [{ name: "convertPathData", params: { floatPrecision: 0, makeArcs: undefined } }],
  });
  // A path's first move is absolute however it is spelt, so joined paths each start from 0,0.
  return [...data.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("M0 0");
}
