// Makes the site installable and playable offline: it writes the web app manifest, and builds
// www/offline/sw.ts with the list of files that Workbox stores.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, PluginOption, Rolldown } from "vite";
import { type ManifestOptions, VitePWA } from "vite-plugin-pwa";
import type { SiteFile } from "../../www/offline/site-file.ts";

const BACKGROUND_COLOUR = "#05060b";

const appIcon = (size: number, purpose: "any" | "maskable") => ({
  src: `icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

const WEB_APP_MANIFEST: Partial<ManifestOptions> = {
  name: "Hollowpack",
  short_name: "Hollowpack",
  description: "A turn-based cave roguelike for one thumb.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: BACKGROUND_COLOUR,
  theme_color: BACKGROUND_COLOUR,
  icons: [appIcon(192, "any"), appIcon(512, "any"), appIcon(512, "maskable")],
};

/** VitePWA links every page to a manifest beside it, but only the game has one. */
const manifestLinkOnGameOnly: Plugin = {
  name: "manifest-link-on-game-only",
  enforce: "post",
  transformIndexHtml: {
    order: "post",
    handler: (html, { path }) =>
      path === "/index.html" ? html : html.replace(/<link rel="manifest"[^>]*>/, ""),
  },
};

/** The worker is a separate build, so the site's licences.txt does not cover Workbox. */
const workerLicences: Plugin = {
  name: "worker-licences",
  config: () => ({ build: { license: { fileName: "worker-licences.txt" } } }),
};

export function offline(): PluginOption {
  let outDir = "";
  let otherPagesOnly = new Set<string>();

  const describe = <T extends SiteFile>(file: T): T => ({
    ...file,
    otherPagesOnly: otherPagesOnly.has(file.url),
    integrity: isPage(file) ? undefined : integrityOf(join(outDir, file.url)),
  });

  return [
    {
      name: "find-files-of-other-pages",
      enforce: "post",
      generateBundle({ dir = "" }, bundle) {
        outDir = dir;
        const usedByGame = filesUsedBy("index.html", bundle);
        otherPagesOnly = new Set(Object.keys(bundle).filter((name) => !usedByGame.has(name)));
      },
    },
    VitePWA({
      strategies: "injectManifest",
      srcDir: "offline",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: WEB_APP_MANIFEST,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*"],
        globIgnores: ["sw.js", "manifest.webmanifest", "icon-*.png", "*licences.txt"],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        buildPlugins: { vite: [workerLicences] },
        manifestTransforms: [(files) => ({ manifest: files.map(describe).sort(assetsFirst) })],
      },
    }),
    manifestLinkOnGameOnly,
  ];
}

const isPage = ({ url }: SiteFile): boolean => url.endsWith(".html");

/** Workbox stores files in order, so a download that stops early leaves no page without its assets. */
const assetsFirst = (a: SiteFile, b: SiteFile): number =>
  Number(a.revision !== null) - Number(b.revision !== null);

function integrityOf(path: string): string {
  return `sha256-${createHash("sha256").update(readFileSync(path)).digest("base64")}`;
}

/**
 * Finds the files that `page` loads, directly or not. Hashed names are unique, so searching each
 * file's text for them also finds workers and wasm, which the import graph leaves out.
 */
function filesUsedBy(page: string, bundle: Rolldown.OutputBundle): Set<string> {
  const used = new Set([page]);
  const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
  for (const name of used) {
    const file = bundle[name];
    const text = file?.type === "chunk" ? file.code : file?.source;
    if (typeof text !== "string") continue;
    for (const asset of assets) if (text.includes(asset.slice("assets/".length))) used.add(asset);
  }
  return used;
}
