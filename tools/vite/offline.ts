import type { PluginOption, Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const NIGHT = "#05060b";

/** The web app manifest, and the service worker with its list of files. */
export function offline(): PluginOption {
  let othersOnly = new Set<string>();
  const icon = (size: number, purpose: "any" | "maskable") => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return [
    {
      name: "files-of-the-game",
      enforce: "post",
      generateBundle(_, bundle) {
        const ofGame = reachedFrom("index.html", bundle);
        othersOnly = new Set(Object.keys(bundle).filter((name) => !ofGame.has(name)));
      },
    },
    VitePWA({
      strategies: "injectManifest",
      srcDir: "offline",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Hollowpack",
        short_name: "Hollowpack",
        description: "A turn-based cave roguelike for one thumb.",
        start_url: "./",
        scope: "./",
        display: "standalone",
        background_color: NIGHT,
        theme_color: NIGHT,
        icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
      },
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*"],
        globIgnores: ["sw.js", "manifest.webmanifest", "icon-*.png", "*licences.txt"],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        manifestTransforms: [
          (files) => ({
            manifest: files.map((file) => ({ ...file, aside: othersOnly.has(file.url) })),
          }),
        ],
      },
    }),
    {
      // The plugin above links every page to a manifest beside it, which only the game has.
      name: "only-the-game-installs",
      enforce: "post",
      transformIndexHtml: {
        order: "post",
        handler: (html, { path }) =>
          path === "/index.html" ? html : html.replace(/<link rel="manifest"[^>]*>/, ""),
      },
    },
  ];
}

/** Hashed names are unique, so a file uses exactly those that it spells. */
function reachedFrom(page: string, bundle: Rolldown.OutputBundle): Set<string> {
  const reached = new Set([page]);
  const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
  for (const name of reached) {
    const file = bundle[name];
    const text = file?.type === "chunk" ? file.code : file?.source;
    if (typeof text !== "string") continue;
    for (const asset of assets)
      if (text.includes(asset.slice("assets/".length))) reached.add(asset);
  }
  return reached;
}
