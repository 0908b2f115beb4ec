import { createServer } from "vite";

/** Loads modules of `www/`. They import their messages from a virtual module, so they need Vite. */
export async function loadPageModules(...paths) {
  const vite = await createServer({
    logLevel: "error",
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    return await Promise.all(paths.map((path) => vite.ssrLoadModule(path)));
  } finally {
    await vite.close();
  }
}
