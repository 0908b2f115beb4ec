// A static web server for the tests, which behaves as real hosts do.

import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { staticSite } from "../../../tools/web/static-site.mjs";
import { test as base, type Phone } from "./phone.ts";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const SUB_PATH = "/a b/games/cave/";
const STRICT_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self'; manifest-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'";

const built = staticSite(DIST);

/** Serves the site under `SUB_PATH` with a strict policy, and a host's own files beside it. */
export class WebHost {
  /** The path of each request so far. */
  readonly asked: string[] = [];
  /** Files outside the site. */
  readonly files = new Map<string, string>();
  headers: Record<string, string> = { "Content-Security-Policy": STRICT_POLICY };
  site = built;
  /** Lets a test answer a request itself. It returns whether it did. */
  intercept: (path: string, response: ServerResponse) => boolean = () => false;
  origin = "";
  private readonly server: Server = createServer((request, response) => {
    const path = decodeURIComponent(request.url ?? "").replace(/\?.*/, "");
    this.asked.push(path);
    for (const [name, value] of Object.entries(this.headers)) response.setHeader(name, value);
    const own = this.files.get(path);
    if (this.intercept(path, response)) return;
    if (own !== undefined) {
      const type = path.endsWith(".css") ? "text/css" : "text/html; charset=utf-8";
      response.writeHead(200, { "Content-Type": type }).end(own);
    } else if (path.startsWith(SUB_PATH)) {
      request.url = path.slice(SUB_PATH.length - 1);
      this.site(request, response);
    } else response.writeHead(404).end();
  });

  get address(): string {
    return this.origin + encodeURI(SUB_PATH);
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** Collects each breach of the policy, in any frame. */
export function policyViolations(page: Page): string[] {
  const seen: string[] = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) seen.push(message.text());
  });
  return seen;
}

export const test = base.extend<{ host: WebHost; watched: Phone }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const host = new WebHost();
    await host.start();
    await use(host);
    host.stop();
  },
  // The `phone` fixture is what fails a test when the page throws, so every test gets it.
  watched: [({ phone }, use) => use(phone), { auto: true }],
  baseURL: ({ host }, use) => use(host.address),
});
