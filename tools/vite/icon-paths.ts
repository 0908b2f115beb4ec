// Bundles the SVG path of every `icon = "…"` under content/, and of no other icon. The paths are
// split into virtual modules, so that the game can start before most of them have arrived.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { optimize } from "svgo";
import type { Plugin } from "vite";
import { startupIcons } from "./startup-icons.ts";

/**
 * The icons of a new run's first screen, the rest of the game's, and those only the designer shows.
 */
type IconGroup = "first" | "later" | "designer";

/**
 * The groups in each virtual module. `rest` repeats the later icons so that `later` is only ever
 * imported lazily. It then gets a file of its own, which lets a failed import be retried.
 */
const MODULES: Record<string, IconGroup[]> = {
  "virtual:icon-paths": ["first"],
  "virtual:icon-paths/later": ["later"],
  "virtual:icon-paths/rest": ["later", "designer"],
};

/** These pages fetch icons as they need them. Every other page starts with them all. */
const LAZY_ICON_PAGES = ["/index.html", "/example/index.html"];

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

export function iconPaths(content: string, core: string): Plugin {
  let startup: Promise<Set<string>> | undefined;
  return {
    name: "icon-paths",
    resolveId: (id) => (id in MODULES ? `\0${id}` : null),
    async load(id) {
      const wanted = id.startsWith("\0") && MODULES[id.slice(1)];
      if (!wanted) return null;
      startup ??= startupIcons(core, content);
      const startupNames = await startup;
      const set: IconSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
      const filesByIcon = new Map<string, string[]>();
      for (const file of readdirSync(content, { recursive: true, encoding: "utf8" }).sort()) {
        if (!file.endsWith(".toml")) continue;
        this.addWatchFile(join(content, file));
        const text = readFileSync(join(content, file), "utf8");
        for (const [, name = ""] of text.matchAll(/\bicon\s*=\s*"([^"]*)"/g)) {
          filesByIcon.set(name, [...(filesByIcon.get(name) ?? []), file]);
        }
      }
      const paths: Record<string, string> = {};
      for (const [name, files] of filesByIcon) {
        const icon = set.icons[name];
        if (!icon)
          return this.error(`content/${files[0]}: game-icons has no icon named "${name}".`);
        if (wanted.includes(groupOf(files, startupNames.has(name))))
          paths[name] = shrink(icon.body);
      }
      return `export default ${JSON.stringify(paths)};`;
    },
    transformIndexHtml: {
      order: "pre",
      handler(_, { path }) {
        if (LAZY_ICON_PAGES.includes(path)) return [];
        return [{ tag: "script", attrs: { type: "module", src: "/map/figures/all-outlines.ts" } }];
      },
    },
  };
}

function groupOf(files: string[], isAtStartup: boolean): IconGroup {
  if (files.every((file) => /^page.designer/.test(file))) return "designer";
  return isAtStartup || files.some((file) => /^page.figures/.test(file)) ? "first" : "later";
}

/**
 * Rounds an icon's path to whole numbers, which on a 512 grid is finer than any figure is drawn.
 */
function shrink(body: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`;
  const { data } = optimize(svg, {
    plugins: [{ name: "convertPathData", params: { floatPrecision: 0, makeArcs: undefined } }],
  });
  // A path's first move is absolute even when it is written `m`, so each joined path restarts at
  // 0,0.
  return [...data.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("M0 0");
}
