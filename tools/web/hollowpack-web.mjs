#!/usr/bin/env node
// @ts-check
// The npm package's one command. It needs nothing but Node.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { copySite } from "./copy-site.mjs";
import { staticSite } from "./static-site.mjs";

const SITE = fileURLToPath(new URL("../../dist", import.meta.url));
const DEFAULT_PORT = 8080;
const USAGE = `Usage:
  hollowpack-web [--port N] [--host ADDRESS]   Serve the game, by default to this machine alone
  hollowpack-web copy FOLDER [--force]         Copy the site there, for any static host. With --force
                                               it replaces even files that are not an earlier copy's`;

/**
 * @param {string} host
 * @param {string | undefined} requestedPort
 */
async function serve(host, requestedPort) {
  if (
    requestedPort !== undefined &&
    !(/^\d+$/.test(requestedPort) && Number(requestedPort) < 2 ** 16)
  ) {
    throw new Error(`"${requestedPort}" is not a port: give a number from 0 to 65535.`);
  }
  const server = createServer(staticSite(SITE));
  // Saves belong to an address, so the ports are tried in the same order each time.
  for (let port = Number(requestedPort ?? DEFAULT_PORT); !server.listening; port++) {
    await once(server.listen(port, host), "listening").catch((error) => {
      if (error.code !== "EADDRINUSE") throw error;
      if (requestedPort !== undefined) throw new Error(`Port ${port} is in use: choose another.`);
    });
  }
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const name = host.includes(":") ? `[${host}]` : host;
  console.log(`Play at http://${name}:${port}/\nPress Ctrl+C to stop.`);
}

/**
 * @param {string} folder
 * @param {boolean} force
 */
function copy(folder, force) {
  copySite(SITE, folder, force);
  console.log(`The site is in ${folder}. Any static host can serve it, under any path.`);
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string" },
      host: { type: "string", default: "127.0.0.1" },
      force: { type: "boolean", default: false },
      help: { type: "boolean", short: "h" },
    },
  });
  const [verb, folder, extra] = positionals;
  if (values.help) console.log(USAGE);
  else if (!existsSync(SITE)) throw new Error("The site is not built: run tools/build site.");
  else if (verb === undefined) await serve(values.host, values.port);
  else if (verb === "copy" && folder && extra === undefined) copy(folder, values.force);
  else throw new Error(USAGE);
} catch (error) {
  const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
  console.error(code.startsWith("ERR_PARSE_ARGS") ? USAGE : message);
  process.exitCode = 1;
}
