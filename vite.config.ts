import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { crateNotices } from "./tools/vite/crate-notices.ts";
import { iconPaths } from "./tools/vite/icon-paths.ts";
import { offline } from "./tools/vite/offline.ts";
import { pageContent } from "./tools/vite/page-content.ts";
import { tutorial } from "./tools/vite/tutorial.ts";

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

const pages: string[] = readdirSync(folder("www"), { recursive: true, encoding: "utf8" })
  .filter((path) => basename(path) === "index.html")
  .map((path) => join(folder("www"), path));

export default defineConfig({
  root: folder("www"),
  base: "./",
  plugins: [
    iconPaths(folder("content"), folder("pkg/hollowpack.js")),
    pageContent(folder("content/page")),
    tutorial(folder("content")),
    offline(),
    crateNotices("crate-licences.txt"),
  ],
  worker: { plugins: () => [pageContent(folder("content/page"))] },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: folder("dist"),
    emptyOutDir: true,
    // A browser that is too old to play must still parse the scripts, to be told so.
    target: "es2020",
    cssTarget: ["safari16.4", "ios16.4", "chrome111", "firefox121"],
    license: { fileName: "licences.txt" },
    // A strict content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // A list of file names in a script would be wrong once a host's bundler has taken it in.
      resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
    },
    rolldownOptions: {
      input: [...pages, folder("www/embed/element.ts")],
      output: {
        // Hosts name this one file, so it alone has no hash.
        entryFileNames: ({ name }) =>
          name === "element" ? "element.js" : "assets/[name]-[hash].js",
      },
    },
  },
});
