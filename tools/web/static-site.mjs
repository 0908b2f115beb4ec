// @ts-check
// A static file server, shared by `hollowpack-web`, the browser tests and the benchmarks.

import { readFile, stat } from "node:fs/promises";
import { extname, join, resolve, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves the files in `folder` as a good static host does: gzipped, and cached by their hashes.
 * @param {string} folder
 * @returns {import("node:http").RequestListener}
 */
export function staticSite(folder) {
  const root = resolve(folder);
  /** @type {Map<string, Promise<Buffer>>} */
  const gzipped = new Map();

  return async (request, response) => {
    try {
      const [path = "", query] = (request.url ?? "").split(/(?=\?)/, 2);
      const file = join(root, decodeURIComponent(path), path.endsWith("/") ? "index.html" : "");
      if (!file.startsWith(root + sep)) throw new Error("That is outside the site.");
      const stats = await stat(file);
      if (stats.isDirectory()) {
        // A folder's page uses relative links, which work only if its URL ends in a slash.
        response.writeHead(302, { Location: `./${path.split("/").at(-1)}/${query ?? ""}` }).end();
        return;
      }
      const acceptsGzip = /\bgzip\b/.test(`${request.headers["accept-encoding"]}`);
      const version = `${file} ${stats.mtimeMs}`;
      if (acceptsGzip && !gzipped.has(version))
        gzipped.set(version, readFile(file).then(promisify(gzip)));
      const body = await (acceptsGzip ? gzipped.get(version) : readFile(file));
      response.setHeader("Content-Length", body?.length ?? 0);
      response.writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        "Cache-Control": path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
        Vary: "Accept-Encoding",
        ...(acceptsGzip ? { "Content-Encoding": "gzip" } : {}),
      });
      response.end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  };
}
