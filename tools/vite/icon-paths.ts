import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { optimize } from "svgo";
import type { Plugin } from "vite";
import { iconsAtTheStart } from "./first-sight.ts";

/** What a new run opens on, the rest of the game, and what only the designer shows. */
type Pack = "first" | "later" | "designer";

/**
 * The other pages get a copy of the later figures. A module that is only ever imported lazily has a
 * file to itself, which is what lets a failed import be tried again.
 */
const MODULES: Record<string, Pack[]> = {
  "virtual:icon-paths": ["first"],
  "virtual:icon-paths/later": ["later"],
  "virtual:icon-paths/rest": ["later", "designer"],
};

/** The pages that fetch figures as they go. Every other page starts with them all. */
const LEAN_PAGES = ["/index.html", "/example/index.html"];

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

/** Serves the outline of every `icon = "…"` under `content`, and of no other icon. */
export function iconPaths(content: string, core: string): Plugin {
  let atTheStart: Promise<Set<string>> | undefined;
  return {
    name: "icon-paths",
    resolveId: (id) => (id in MODULES ? `\0${id}` : null),
    async load(id) {
      const wanted = id.startsWith("\0") && MODULES[id.slice(1)];
      if (!wanted) return null;
      atTheStart ??= iconsAtTheStart(core, content);
      const early = await atTheStart;
      const set: IconSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
      const users = new Map<string, string[]>();
      for (const file of readdirSync(content, { recursive: true, encoding: "utf8" }).sort()) {
        if (!file.endsWith(".toml")) continue;
        this.addWatchFile(join(content, file));
        const text = readFileSync(join(content, file), "utf8");
        for (const [, name = ""] of text.matchAll(/\bicon\s*=\s*"([^"]*)"/g)) {
          users.set(name, [...(users.get(name) ?? []), file]);
        }
      }
      const paths: Record<string, string> = {};
      for (const [name, files] of users) {
        const icon = set.icons[name];
        if (!icon)
          return this.error(`content/${files[0]}: game-icons has no icon named "${name}".`);
        if (wanted.includes(packOf(files, early.has(name)))) paths[name] = shrink(icon.body);
      }
      return `export default ${JSON.stringify(paths)};`;
    },
    transformIndexHtml: {
      order: "pre",
      handler(_, { path }) {
        if (LEAN_PAGES.includes(path)) return [];
        return [{ tag: "script", attrs: { type: "module", src: "/map/figures/all-outlines.ts" } }];
      },
    },
  };
}

function packOf(files: string[], early: boolean): Pack {
  if (files.every((file) => /^page.designer/.test(file))) return "designer";
  return early || files.some((file) => /^page.figures/.test(file)) ? "first" : "later";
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
