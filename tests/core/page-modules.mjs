import { createServer } from "vite";

/** Modules of `www/`, which need Vite for their sentences. */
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
